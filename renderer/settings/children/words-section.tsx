import type { JSX } from "preact";
import { nameOfLanguage, WORD_LANGUAGES, type WordLanguage } from "#app/base";
import type { ChildSettings } from "#app/settings";
import { voicesOf, wishFor, type Voice } from "#app/sound";
import { LETTER_CASES } from "#app/keys";
import { useChannel } from "../../sound/use-channel";
import { Choice, Field, Toggle } from "../../ui/fields";
import { IS_LINUX } from "../../ui/platform";
import type { SectionProps } from "./section-props";

/** Some systems list hundreds of variants of one voice. */
const MOST_VOICES = 6;

/** A voice that is named only after its language, as eSpeak NG's are, gets that name in the parent's. */
function labelOf(voice: Voice, { language, strings }: SectionProps["state"]): string {
  if (voice instanceof SpeechSynthesisVoice) return voice.name.replace(/^Microsoft | - .*$/g, "");
  // Plain `pt` is Portugal's voice. Chromium has no name for region 029.
  const tag = voice.lang === "pt" ? "pt-PT" : voice.lang;
  const name = new Intl.DisplayNames(language, { type: "language" }).of(tag);
  return name?.replace("029", strings.toy.caribbean) ?? voice.name;
}

/** The first one that is ticked gives the pictures. A third takes the place of the second. */
function WordLanguages({ state, settings: { wordLanguages }, choose }: SectionProps): JSX.Element {
  const { children, panel } = state.strings;
  const toggled = (language: WordLanguage): WordLanguage[] =>
    wordLanguages.includes(language)
      ? wordLanguages.filter((each) => each !== language)
      : [...wordLanguages.slice(0, 1), language];
  const chip = (label: string, isChecked: boolean, next: WordLanguage[], place = 0): JSX.Element => (
    <label class="chip" data-place={place || undefined}>
      <input
        type="checkbox"
        aria-label={label}
        checked={isChecked}
        onClick={(event) => {
          // The tick follows the settings, so Automatic cannot be left unticked with nothing else chosen.
          event.preventDefault();
          void choose({ wordLanguages: next });
        }}
      />
      {label}
    </label>
  );
  return (
    <Field label={children.wordLanguages} help={children.wordLanguagesHelp}>
      {chip(panel.automatic, wordLanguages.length === 0, [])}
      {WORD_LANGUAGES.map((language) =>
        chip(
          nameOfLanguage(language),
          wordLanguages.includes(language),
          toggled(language),
          wordLanguages.length > 1 ? wordLanguages.indexOf(language) + 1 : 0,
        ),
      )}
    </Field>
  );
}

function SpeechFields({
  state,
  theirState,
  services: { mixer },
  settings,
  choose,
}: SectionProps): JSX.Element | null {
  const { panel, toy } = state.strings;
  const speaker = useChannel(mixer);
  if (!theirState) return null;
  const { bookLanguage, book, systemLanguages } = theirState;
  const allVoices = mixer.speech.voices.value;
  const voices = voicesOf(bookLanguage, allVoices ?? [], wishFor(bookLanguage, settings, systemLanguages));
  const chosen = allVoices?.find(({ name }) => name === settings.voice);
  function chooseAndSay(patch: Partial<ChildSettings>): void {
    void choose(patch);
    speaker.say([{ text: book.counts[3], language: bookLanguage, settings: { ...settings, ...patch } }]);
  }
  return (
    <>
      <Toggle
        label={panel.speak}
        help={
          allVoices &&
          voices.length === 0 &&
          (IS_LINUX && allVoices.length === 0 ? toy.noEspeak : panel.noVoice)
        }
        value={settings.speak}
        onChange={(speak) => chooseAndSay({ speak })}
      />
      {settings.speak && voices.length > 1 && (
        <Choice
          label={toy.voice}
          options={[...new Set([undefined, ...voices.slice(0, MOST_VOICES), chosen])].map(
            (voice) => voice?.name ?? "",
          )}
          nameOf={(name) => {
            const voice = allVoices?.find((each) => each.name === name);
            return voice ? labelOf(voice, state) : panel.automatic;
          }}
          value={chosen?.name ?? ""}
          onChange={(voice) => chooseAndSay({ voice })}
        />
      )}
    </>
  );
}

export function WordsSection(props: SectionProps): JSX.Element {
  const { state, settings, choose } = props;
  const { panel } = state.strings;
  return (
    <>
      <WordLanguages {...props} />
      <Choice
        label={panel.letterCase}
        options={LETTER_CASES}
        nameOf={(letterCase) => panel.letterCases[letterCase]}
        value={settings.letterCase}
        onChange={(letterCase) => void choose({ letterCase })}
      />
      <SpeechFields {...props} />
    </>
  );
}
