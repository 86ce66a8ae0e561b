// The words that cryptarithms are set from. Each package is loaded at its first use, and `require` does not make callers wait.
import { invalidRequest, quote } from '../solver/core/errors.ts';
import type { Lexicon } from '../solver/cryptarithm/setting/order.ts';

/** Node's own modules are fetched late too, so that the rest of the library runs without them. */
const loader = () => process.getBuiltinModule('node:module').createRequire(import.meta.url);
const load = (name: string) => loader()(name);

/**
 * The familiar words that `cuss` lets through, but that chance could join into something cruel, lewd or frightening.
 * Words for groups of people are among them, since any word may stand beside any other.
 */
const UNFIT = new Set(
  `
  bang bare bathe bathing bed bottom bum bush flesh hump hunk jerk kiss lick lover naughty organ pants rear
  rub rubbed rubber strip tease underwear undress wee honeymoon nightgown cramps nut tickle
  beer wine whisky tobacco smoke snuff weed
  battle bleed blood bullet bury cannon crush drown dying evil firearm gang grave graveyard gunpowder hang
  harm hate hung hurt jail lash poison prison punch punish scream shot slap starve suffer swear swore war whip whipped
  wicked wound beat beating
  ape beggar butcher cheat coward cowardly crazy crook deaf dwarf fool foolish hog homely lame lazy monkey pig piggy
  savage ugly witch thief master darn shame lice scab
  boy girl man men woman women lady ladies wife husband male dame maid lass
  america china english french indian white christen christmas holy hymn lord pray prayer saint sin heaven
  ah eh ha ma pa sis thee thy drub miler
`.match(/\w+/g),
);

const profanities = (): Record<string, number> => load('cuss').cuss;
let commonWords: string[] | undefined;

export const lexicon: Lexicon = {
  commonWords() {
    const isFit = (word: string) => /^[a-z]{2,}$/.test(word) && !Object.hasOwn(profanities(), word) && !UNFIT.has(word);
    commonWords ??= (load('dale-chall').daleChall as string[]).filter(isFit).map((word) => word.toUpperCase());
    return commonWords;
  },

  numberNamer(tag) {
    const files: string[] = load('node:fs').readdirSync(load('node:path').dirname(loader().resolve('n2words/en-US')));
    const known = files.flatMap((file) => /^(.*)\.js$/.exec(file)?.[1] ?? []);
    const { language, script, region } = likeliest(tag);
    const names = [
      `${language}-${script}-${region}`,
      `${language}-${region}`,
      `${language}-${likeliest(language).region}`,
    ];
    const name = names.find((each) => known.includes(each)) ?? known.find((each) => each.startsWith(`${language}-`));
    if (!name) {
      const languages = new Set(known.map((each) => each.split('-')[0]));
      throw invalidRequest(`numberWords does not know ${quote(tag)}. It takes ${[...languages].join(', ')}.`);
    }
    const { toCardinal } = load(`n2words/${name}`);
    return (number) => toCardinal(number).toLocaleUpperCase(language);
  },

  isRude(text) {
    const list = profanities();
    // Every run of three to six letters.
    const runs = [...text.toLowerCase().matchAll(/(?=((((\w{3})\w?)\w?)\w?))/g)];
    return runs.some((run) => run.slice(1).some((word) => Object.hasOwn(list, word)));
  },
};

/** Fills in a tag's usual script and region. */
function likeliest(tag: string): Pick<Intl.Locale, 'language' | 'script' | 'region'> {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-')).maximize();
  } catch {
    throw invalidRequest(`numberWords must be a language tag, such as en or fr-BE, not ${quote(tag)}.`);
  }
}
