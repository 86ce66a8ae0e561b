// Draws cells as newspapers, screens and pens make them, and spoils them as cameras do.
import { BLANK, DRAWN, HANDWRITTEN, MARKS, OTHER, TURNED } from '../../dist/scan/network.js';
import { PATCH, toInk, tonesOf } from '../../dist/scan/patch.js';
import { blurred, Canvas } from './canvas.mjs';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const CORNERS = SIDES.map(([x, y]) => [x - y, x + y]);
const CENTRE = [0, 0];
const times = ([x, y], factor) => [x * factor, y * factor];
const inSquare = (half) => (x, y) => Math.max(Math.abs(x), Math.abs(y)) - half;

export class Sampler {
  constructor(fonts, random) {
    this.fonts = fonts;
    this.random = random;
  }

  between = (low, high) => low + (high - low) * this.random.fraction();
  /** Near 0 more often than near its limits. */
  about = (limit) => limit * (this.random.fraction() - this.random.fraction());
  chance = (share) => this.random.fraction() < share;
  pick = (items) => items[this.random.below(items.length)];
  printFont = () => this.pick(this.fonts[this.pick(['common', 'common', 'common', 'sans', 'varied', 'open', 'serif'])]);
  digit = () => 1 + this.random.below(9);

  /** A patch, its class, and its `signals` by output. Whatever is undefined is not learnt from it. */
  next() {
    const { about, between, chance } = this;
    this.isPhoto = chance(0.65);
    const slack = this.isPhoto ? 1 : 0.6;
    const [x, y, scaleX, scaleY, angle] = [0.08, 0.08, 0.1, 0.1, 0.07].map((limit) => about(limit * slack));
    this.canvas = new Canvas({ x, y, scaleX: 1 + scaleX, scaleY: 1 + scaleY, angle });
    this.blur = this.isPhoto ? (chance(0.55) ? between(0.9, 1.8) : between(0.3, 1)) : between(0.2, 0.7);
    const isDrawn = chance(0.16);
    if (isDrawn) this.blur = Math.min(this.blur, between(0.6, 1.2));
    this.surroundings();
    if (isDrawn) this.pick([this.path, this.path, this.cage, this.cage, this.edgeMark, this.shape]).call(this);
    const { label, signals } = this.content(isDrawn);
    return { patch: this.photograph(), label, signals: { ...signals, [DRAWN]: isDrawn } };
  }

  /** The grid's lines, shaded or selected cells, and print that shows through the page. */
  surroundings() {
    const { canvas, about, between, chance, pick } = this;
    if (this.isPhoto && chance(0.2)) {
      const glyph = this.printFont()[pick([...'2345679AEKaehkmn'])];
      canvas.glyph(glyph, [about(0.5), about(0.5)], between(0.2, 0.9), between(0.02, 0.12), { stretch: -1 });
    }
    const thin = { width: between(0.005, 0.045), tone: chance(0.08) ? -between(0.1, 0.4) : between(0.12, 1.3) };
    const thick = { width: between(0.04, 0.14), tone: Math.sign(thin.tone) * between(0.5, 1.8) };
    for (const [x, y] of SIDES) {
      if (chance(0.15)) canvas.fill((u, v) => 0.5 - u * x - v * y, about(chance(0.3) ? 1.3 : 0.4));
    }
    for (const [x, y] of SIDES) {
      const { width, tone } = chance(0.33) ? thick : thin;
      const place = 0.5 + about(0.025);
      canvas.fill((u, v) => Math.abs(u * x + v * y - place) - width / 2, tone);
    }
    if (chance(0.1)) {
      // A label or a caption, just outside the grid.
      const [font, height, [x, y]] = [this.printFont(), between(0.15, 0.4), pick(SIDES)];
      const out = 0.5 + between(0.04, 0.1) + height / 2;
      for (const along of chance(0.5) ? [0] : [-0.3, 0, 0.3])
        canvas.glyph(font[this.digit()], [x * out + y * along, y * out + x * along], height, 0.8);
    }
    if (!this.isPhoto && chance(0.12)) {
      const [width, edge] = [between(0.03, 0.09), inSquare(between(0.455, 0.5))];
      canvas.fill((x, y) => Math.abs(edge(x, y)) - width / 2, between(0.3, 1));
    }
  }

  content(isDrawn) {
    const kind = this.random.fraction();
    if (kind < (isDrawn ? 0.55 : 0.13)) return { label: BLANK };
    if (kind < (isDrawn ? 0.62 : 0.19)) return this.pencilMarks();
    if (isDrawn || kind < 0.82) return this.printed();
    if (kind < 0.87) return this.turnedDigit();
    return kind < 0.96 ? this.handwritten() : this.other();
  }

  print(character, { angle = 0, mirror = 1 } = {}) {
    const { about, between, chance } = this;
    // A smaller digit would be lost in the blur, and could only be guessed.
    const height = between(Math.max(0.32, 0.22 * this.blur), this.pick([0.48, 0.62, 0.62, 0.8]));
    const tone = chance(0.08) && this.blur < 1 ? between(0.25, 0.6) : between(0.7, 1.2);
    const style = { stretch: mirror * (0.95 + about(0.25)), angle: angle + about(0.06), slant: about(0.06) };
    this.canvas.glyph(this.printFont()[character], [about(0.1), about(0.9 - height) / 3], height, tone, style);
  }

  printed() {
    const digit = this.digit();
    this.print(digit);
    // A screen may underline a mistake.
    if (!this.isPhoto && this.chance(0.04)) this.canvas.line([-0.18, 0.33], [0.18, 0.33], 0.05, 0.7);
    return { label: digit, signals: { [TURNED]: false, [HANDWRITTEN]: false } };
  }

  turnedDigit() {
    const turns = this.pick([1, 2, 3]);
    // Upside down, the others look like digits still.
    this.print(turns === 2 ? this.pick([2, 3, 4, 5, 7]) : this.digit(), { angle: (turns * Math.PI) / 2 });
    return { signals: { [TURNED]: true } };
  }

  handwritten() {
    const { about, between, chance, pick } = this;
    const digit = this.digit();
    const isBentPrint = chance(0.35);
    const wave = () => [isBentPrint ? between(1.5, 3) : between(0, 2), between(0.12, 0.25), between(0, 7)];
    const style = { stretch: 1 + about(0.35), angle: about(0.25), slant: 0.1 + about(0.35), bend: [wave(), wave()] };
    const glyph = pick(isBentPrint ? this.fonts.thin : this.fonts.hand)[digit];
    this.blur = Math.min(this.blur, between(0.7, 1.3));
    this.canvas.glyph(glyph, [about(0.16), about(0.14)], between(0.42, 0.85), between(0.5, 1.2), style);
    return { label: digit, signals: { [HANDWRITTEN]: true } };
  }

  /** In their places in a 3x3, or in a row across the middle or the top. */
  pencilMarks() {
    const { canvas, between, chance } = this;
    const [font, tone, share] = [this.printFont(), between(0.35, 1), between(0, 0.8)];
    const [pitch, height] = [between(0.25, 0.33), between(0.13, 0.25)];
    const digits = [...new Set([this.digit(), ...[1, 2, 3, 4, 5, 6, 7, 8, 9].filter(() => chance(share))])];
    const rowAt = chance(0.3) ? this.pick([0, 0, -pitch]) : undefined;
    for (const [index, digit] of (rowAt === undefined ? digits : digits.slice(0, 4)).entries()) {
      const inRow = [(index - (Math.min(4, digits.length) - 1) / 2) * 0.8 * height, rowAt];
      const place =
        rowAt === undefined ? times([((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1], pitch) : inRow;
      // A hint picks a mark out.
      const isLit = !this.isPhoto && rowAt === undefined && chance(0.08);
      if (isLit) canvas.disc(place, between(0.13, 0.17), between(0.5, 1));
      canvas.glyph(font[digit], place, height, isLit ? 0 : tone);
    }
    this.blur = Math.min(this.blur, between(0.5, 1));
    return { label: MARKS };
  }

  /** A letter, a mirrored digit, two digits, or a blot. */
  other() {
    const { canvas, about, between, pick } = this;
    const kind = this.random.fraction();
    this.blur = Math.min(this.blur, 1.1);
    if (kind < 0.4) this.print(pick([...'0ACEFHKMNPRUVWXYaehkmnx?#+']));
    else if (kind < 0.6) this.print(pick([2, 3, 4, 5, 6, 7, 9]), { mirror: -1 });
    else if (kind < 0.75) {
      const [font, height] = [this.printFont(), between(0.38, 0.55)];
      for (const side of [-1, 1]) canvas.glyph(font[this.digit()], [side * 0.38 * height, 0], height, 1);
    } else {
      if (this.chance(0.5)) this.print(this.digit());
      const tone = between(0.6, 1.2);
      const end = () => [about(0.4), about(0.4)];
      for (let count = 0; count < 4; count++) canvas.line(end(), end(), between(0.05, 0.3), tone);
    }
    return { label: OTHER };
  }

  /** A thermometer, an arrow, a diagonal or any other line between the middles of cells. */
  path() {
    const { canvas, between, chance } = this;
    const width = chance(0.5) ? between(0.02, 0.08) : between(0.08, 0.36);
    const tone = width < 0.08 ? between(0.25, 0.9) : between(0.1, 0.55);
    const [from, to] = this.random.shuffle([...SIDES, ...CORNERS]);
    const dash = width < 0.08 && chance(0.2) ? between(0.1, 0.2) : 0;
    canvas.line(CENTRE, from, width, tone, dash);
    if (chance(0.7)) canvas.line(CENTRE, chance(0.5) ? times(from, -1) : to, width, tone, dash);
    else if (chance(0.6)) this.ringOrDisc(CENTRE, between(0.28, 0.43), tone);
  }

  ringOrDisc(centre, radius, tone) {
    const isRing = this.chance(0.5);
    this.canvas.disc(centre, radius, isRing ? Math.max(tone, 0.45) : tone);
    if (isRing) this.canvas.disc(centre, radius - this.between(0.02, 0.045), 0);
  }

  /** Dashes just inside some of the cell's edges, and perhaps a total. */
  cage() {
    const { canvas, between, chance } = this;
    const [inset, width, tone, dash] = [
      between(0.36, 0.43),
      between(0.015, 0.04),
      between(0.45, 1),
      between(0.09, 0.2),
    ];
    const closed = SIDES.map(() => chance(0.6));
    closed[this.random.below(4)] = true;
    for (const [side, [x, y]] of SIDES.entries()) {
      const [ahead, behind] = [1, 3].map((turn) => (closed[(side + turn) % 4] ? inset : 0.7));
      const end = (reach) => [x * inset - y * reach, y * inset + x * reach];
      if (closed[side]) canvas.line(end(ahead), end(-behind), width, tone, dash);
    }
    if (!closed[2] || !closed[3] || chance(0.3)) return;
    const [font, height] = [this.printFont(), between(0.14, 0.22)];
    canvas.line([-0.33, -0.33], [-0.2, -0.33], height + 0.05, 0);
    for (const x of [-0.35, -0.35 + 0.75 * height]) canvas.glyph(font[this.digit()], [x, -0.33], height, 1);
  }

  /** A dot, an X, a V or a sign between two cells, or a circle round a corner. */
  edgeMark() {
    const { canvas, between, chance, pick } = this;
    const place = times(pick(SIDES), 0.5);
    if (chance(0.15)) return this.ringOrDisc(times(pick(CORNERS), 0.5), between(0.2, 0.3), between(0.5, 1));
    if (chance(0.6)) return this.ringOrDisc(place, between(0.095, 0.16), between(0.8, 1.2));
    if (chance(0.7)) canvas.disc(place, between(0.1, 0.16), 0);
    const character = pick([...'XV<']);
    const angle = character === '<' ? (this.random.below(4) * Math.PI) / 2 : 0;
    canvas.glyph(pick(this.fonts.common)[character], place, between(0.2, 0.32), 1, { angle });
  }

  /** The circle or square of an odd or even cell. */
  shape() {
    const { between } = this;
    if (this.chance(0.5)) this.ringOrDisc(CENTRE, between(0.33, 0.44), between(0.12, 0.45));
    else this.canvas.fill(inSquare(between(0.3, 0.4)), between(0.12, 0.45));
  }

  /** A fold in the paper, lit on one side and dark on the other. */
  crease(ink, depth) {
    const { xs, ys } = this.canvas;
    const [angle, offset, width] = [this.between(0, 7), this.about(0.6), this.between(0.03, 0.2)];
    const [cos, sin, lit] = [Math.cos(angle), Math.sin(angle), this.between(0, 2)];
    for (let index = 0; index < ink.length; index++) {
      const distance = (xs[index] * cos + ys[index] * sin - offset) / width;
      ink[index] += (depth * (1 - lit * distance)) / (1 + 2 * distance * distance);
    }
  }

  /** Blur, shadow, creases, specks and noise, and then the reader's own scaling. */
  photograph() {
    const { canvas, about, between, chance, blur, isPhoto } = this;
    if (isPhoto && chance(0.1)) canvas.disc([about(0.6), about(0.6)], between(0.01, 0.04), between(0.2, 0.8));
    const angle = between(0, 2 * Math.PI);
    const [cos, sin, offset] = [Math.cos(angle), Math.sin(angle), about(0.6)];
    let ink = blurred(canvas.ink, blur * (1 + about(0.3)), blur * (1 + about(0.3)));
    if (isPhoto && blur < 1.2 && chance(0.25)) {
      // A hand that shakes leaves a second image.
      const [shift, share] = [Math.round(about(3.4)) + PATCH * Math.round(about(3.4)), between(0.2, 0.5)];
      ink = ink.map((value, index, all) => value + share * ((all[index + shift] ?? value) - value));
    }
    if (isPhoto && chance(0.5)) {
      // Cameras sharpen, which leaves a halo.
      const [wider, amount] = [blurred(ink, between(1, 2)), between(0, 1)];
      ink = ink.map((value, index) => value + amount * (value - wider[index]));
    }
    // What a bold digit's contrast would be after this blur.
    const contrast = Math.min(1, 0.95 / (0.6 + 0.6 * blur));
    if (isPhoto) {
      const grain = blurred(
        ink.map(() => about(1)),
        between(0.55, 1.5),
      );
      const noise = contrast * between(0, chance(0.2) ? 0.4 : 0.15);
      const [shadow, softness] = [contrast * about(chance(0.25) ? 0.8 : 0.15), between(0.08, 0.6)];
      for (let index = 0; index < ink.length; index++) {
        const distance = canvas.xs[index] * cos + canvas.ys[index] * sin - offset;
        const shade = shadow * Math.max(-0.5, Math.min(0.5, distance / softness / 2));
        ink[index] += noise * grain[index] + shade;
      }
      for (let creases = chance(0.15) ? 3 : 0; creases > 0; creases--) this.crease(ink, contrast * about(0.35));
    }
    const patch = ink.map((value) => -value);
    toInk(patch, tonesOf(patch), contrast * between(0.55, 1.3));
    return patch;
  }
}
