type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** Gives "1 star" or "5 звёзд". */
export function counted(language: string, forms: Forms): (count: number) => string {
  return (count) => `${count} ${forms[new Intl.PluralRules(language).select(count)] ?? forms.other}`;
}
