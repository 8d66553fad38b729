import type * as en from "../en/shell";

export const shell: typeof en.shell = {
  screens: {
    home: "الرئيسية",
    toy: "المفاتيح",
    paint: "الرسم",
    letters: "الحروف",
    "lights-out": "أطفئ الأنوار",
    tennis: "التنس",
  },
  wayOut: {
    printed:
      "للخروج من Playpen، اضغط باستمرار على \u2068Alt+F4\u2069 أو \u2068Ctrl+Alt+P\u2069 لثانيتين، أو على القفل لثلاث ثوانٍ، ثم اكتب الأرقام المطلوبة.",
    printedOnMac:
      "للخروج من Playpen، اضغط باستمرار على \u2068Control+Option+P\u2069 أو \u2068fn+Option+F4\u2069 لثانيتين، أو على القفل لثلاث ثوانٍ، ثم اكتب الأرقام المطلوبة.",
    hold: "للكبار: اضغط على",
    or: "أو",
    control: "Ctrl",
    forTwoSeconds: "لمدة ثانيتين",
    padlock: "للكبار: اضغط لمدة 3 ثوانٍ",
    house: "الرئيسية: اضغط هنا، أو على Esc مع Backspace، لمدة ثانيتين",
  },
  gate: {
    title: "للكبار",
    words: "أدخل هذه الأرقام",
    arithmetic: "أدخل الناتج",
    digits: ["صفر", "واحد", "اثنان", "ثلاثة", "أربعة", "خمسة", "ستة", "سبعة", "ثمانية", "تسعة"],
    answered: (count, total = 3) => `الأرقام المدخلة: ${count} من ${total}`,
    cancel: "الرقم الخاطئ يعيدك إلى اللعب",
  },
  welcome: {
    title: "مرحبًا بك في\u00a0Playpen",
    lead: "يقفل لوحة المفاتيح، فيضغط طفلك ما يشاء دون أن يفسد شيئًا.",
    players: { baby: "رضيع", older: "طفل أكبر" },
    plays: { baby: "إلى لعبة المفاتيح مباشرة", older: "المفاتيح واللغز والتنس" },
    practise: "تدرّب على الخروج",
    holdKeys: "اضغط الآن على هذه المفاتيح لمدة ثانيتين:",
    answer: "ثم اكتب الأرقام المطلوبة.",
    holdPadlock: "أو اضغط على القفل في الزاوية لمدة 3 ثوانٍ.",
    done: "أحسنت: هكذا تخرج",
    handOver: "حان دور طفلك",
    doneLead: "من الآن، تفتح هذه الطريقة لوحة الكبار، وفيها الإعدادات وزر «إنهاء».",
    start: "اقفل وابدأ اللعب",
    details: "ما الذي يُقفل",
  },
  failing: { message: "يتعطل Playpen باستمرار.", retry: "إعادة المحاولة" },
  goodnight: "ليلة سعيدة",
  rest: "حان وقت الراحة",
};
