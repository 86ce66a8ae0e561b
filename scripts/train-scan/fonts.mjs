// The glyphs that the network learns from. docs/pictures.md lists the Debian packages that have these fonts.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openSync } from 'fontkit';
import sharp from 'sharp';

/** A glyph is a square of coverage, from 0 to 255, with the character in its middle and half as high. */
export const GLYPH = 64;

const FAMILIES = {
  // Most puzzles are set in a face like these.
  common: /^(NimbusSans|LiberationSans|Roboto|OpenSans|DejaVuSans)(Narrow|Condensed)?(-(Regular|Medium|Bold))?\./,
  sans: /^(Inter|Lato|Carlito|Cabin|Cantarell|ClearSans|Karla|LeagueSpartan|Quicksand|Roboto)-(Light|Regular|Bold)\./,
  varied: /^(PT[SNM][57][57]F|URWGothic-(Book|Demi)|OpenSans-(Cond|Extra)Bold|DejaVuSansMono|LiberationMono-Bold)\./,
  // Narrow faces, and those whose 4 is open.
  open: /^((Dosis|YanoneKaffeesatz|FiraCode|JetBrainsMono|B612)-(Regular|Medium|Bold)|OSP-DIN)\./,
  serif: /^(NimbusRoman|C059|P052|URWBookman|Caladea|RobotoSlab|DejaVuSerif)(-(Regular|Roman|Light|Bold))?\./,
  thin: /^(Lato-Light|Quicksand-(Light|Regular)|Karla-Light|DejaVuSans-ExtraLight|LeagueSpartan-Light)\./,
  hand: /^(BecauseWe\w+-Regular|Breip|TomsonTalks|dkg|dkgIt|Humor-Sans|Kristi|Rufscript010|Delphine|SteveHand)\./,
};
const CHARACTERS = '0123456789ACEFHKMNPRUVWXYaehkmnx?#+<';

async function glyphsOf(file) {
  const font = openSync(file);
  const paths = [...CHARACTERS].map((character, index) => {
    const { path, bbox } = font.glyphForCodePoint(character.codePointAt(0));
    const scale = GLYPH / 2 / bbox.height;
    const centre = `${-(bbox.minX + bbox.maxX) / 2} ${-(bbox.minY + bbox.maxY) / 2}`;
    const place = `translate(${GLYPH / 2} ${GLYPH * (index + 0.5)}) scale(${scale} ${-scale}) translate(${centre})`;
    return `<path d="${path.toSVG()}" transform="${place}"/>`;
  });
  const svg = `<svg width="${GLYPH}" height="${GLYPH * paths.length}">${paths.join('')}</svg>`;
  const strip = await sharp(Buffer.from(svg)).extractChannel('alpha').raw().toBuffer();
  const glyphAt = (index) => strip.subarray(index * GLYPH ** 2, (index + 1) * GLYPH ** 2);
  return Object.fromEntries([...CHARACTERS].map((character, index) => [character, glyphAt(index)]));
}

/** For each family, its fonts, each as its glyphs by character. */
export async function loadFonts(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.[ot]tf$/.test(file));
  const families = {};
  for (const [family, pattern] of Object.entries(FAMILIES)) {
    const chosen = files.filter((file) => pattern.test(basename(file))).sort();
    if (chosen.length === 0) throw new Error(`${folder} has no ${family} fonts. See docs/pictures.md.`);
    families[family] = await Promise.all(chosen.map((file) => glyphsOf(join(folder, file))));
  }
  return families;
}
