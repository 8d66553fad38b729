/* What the name of a photo or a recording tells, as phones, computers and photo services write it. */
import { isWord } from "#app/keys";

const either = (words: string): string =>
  `(?:${words
    .trim()
    .split(/\s*,\s*/)
    .join("|")})`;

/** Google Photos, and most editors, add one of these to the name of an edited photo. */
const EDITED = either(`
  edited, edit, effects, bearbeitet, modifié, editad[oa], ha editado, editat, modificat[oa], bewerkt, edytowane,
  upraveno, redigerad, redigere?t, muokattu, szerkesztett, düzenlendi, düzenlenmiş, измен[её]н(?:о|ный),
  отредактировано, змінено, відредаговано, επεξεργασμέν[οη], ערו(?:ך|כה), معدّ?لة?, 編集済み, 已修改, 已編輯, 수정됨`);
const COPY = either(`
  copy, kopie, copie, c[oó]pia, kopia, kopya, kopi, kopio, másolat, копия, копія, αντ[ίι]γραφο, עותק, نسخة, コピー,
  副本, 複製, 복사본`);
const COPY_OF = either(`
  copy(?: \\(\\d+\\))? of, kopie (?:von|van|souboru), copie de, c[oó]pia d[ei], kopia(?: av| pliku)?, kopi a[fv],
  копия(?: файла)?, копія(?: файлу)?, αντίγραφο (?:του|της|από), עותק של, نسخة من`);

/** What cameras and programs call a file that nobody has named, with any number after it taken off. */
const UNNAMED = either(`
  img, dsc.?, pxl, vid, mov, pic, scan, download, attachment, file, original, thumbnail, fullsizerender,
  fullsizeoutput, rendered ?image, (?:pasted )?(?:image[nm]?|graphic), images, immagine, afbeelding, bild, obraz,
  resim, picture, photo, foto, zdjęcie, fotoğraf, изображение, зображення, рисунок, фото, εικόνα, φωτογραφία,
  תמונה, صورة, unnamed, untitled, unknown, no ?name, unbenannt, ohne titel, sans (?:titre|nom), sin (?:título|nombre),
  sem (?:título|nome), senza (?:titolo|nome), naamloos, bez (?:tytułu|nazwy), adsız, без (?:названия|имени|назви|імені),
  безымянный, χωρίς (?:τίτλο|όνομα), ללא (?:שם|כותרת), بدون (?:عنوان|اسم), descarga, téléchargement, herunterladen,
  screen ?shot, bildschirmfoto, capture(?: d.écran)?, captura(?: de (?:pantalla|tela|ecrã))?, снимок(?: экрана)?,
  знімок(?: екрана)?, audio, sound, memo, voice(?: memo| note| message)?, (?:new )?recording, (?:neue )?aufnahme,
  (?:nouvel )?enregistrement, (?:nueva )?grabación, (?:nova )?gravação, (?:nuova )?registrazione, (?:nieuwe )?opname,
  (?:nowe )?nagranie, (?:yeni )?kayıt, (?:новая )?запись, (?:новий )?запис, (?:νέα )?ηχογράφηση, הקלטה(?: חדשה)?,
  تسجيل(?: جديد)?`);

/** Google Photos puts the number that tells two files apart after the mark: `Gran-edited(1)`. */
const EDIT_MARK = new RegExp(
  `(?:[-_~ ]+${EDITED}| \\(${EDITED}\\))(?=(?:\\(\\d+\\))?$)|(?<=^img_)e(?=\\d)`,
  "iu",
);
const ADDED = new RegExp(
  [
    `^${COPY_OF} (?=\\p{L})`,
    `(?:[-–— ]+|の|的)${COPY}$`,
    ` ?\\((?:\\S+ )?${COPY}(?: \\d+)?\\)$`,
    " (?:adlı dosyanın )?kopyası$",
    "[-~ ]*(?:\\(\\d+\\)|(?<!\\d)\\d\\d?)$",
    "\\.(?:jpe?g|png|heic)$",
  ].join("|"),
  "iu",
);
const IS_UNNAMED = new RegExp(`^${UNNAMED}$`, "iu");

/** The name of the photo that this one was edited from, or else the same name. An iPhone's edit is `IMG_E0042`. */
export const originalOf = (stem: string): string => stem.replace(EDIT_MARK, "");

/** `Copy of Aunt_May (2)` is `Aunt May`. Marks pile up, so they are taken off until none is left. */
export function withoutMarks(stem: string): string {
  const bare = originalOf(stem)
    .replaceAll("_", " ")
    .replace(/[\u200e\u200f\u202a-\u202e]/g, "")
    .replace(ADDED, "")
    .trim();
  return bare === stem || bare === "" ? stem : withoutMarks(bare);
}

/** `m`, `m2` and `7` name a key, but no person. */
export const isKeyOnly = (stem: string): boolean => /^[\p{L}\p{Nd}]$/u.test(withoutMarks(stem));

/** `undefined` for a lone letter, and for a camera's name such as `IMG_0042`. */
export function wordOf(stem: string): string | undefined {
  const word = withoutMarks(stem);
  return word.length > 1 && !/\d/.test(word) && !IS_UNNAMED.test(word) && isWord(word) ? word : undefined;
}
