// A drawing is plain data, which svg-document.ts writes as SVG and book/pdf.ts as a page. y runs downwards.

import type { Point } from '../solver/sudoku/drawing/paths.ts';

/** What each ink is for, and its colour on a screen and in print, where all that a reader needs is black. */
export const INKS = {
  paper: { screen: '#fff', print: '#fff' },
  black: { screen: '#1b1f24', print: '#000' },
  faint: { screen: '#4a5360', print: '#000' },
  lattice: { screen: '#a9b1bc', print: '#000' },
  found: { screen: '#0b57d0', print: '#000' },
  givenCell: { screen: '#e6e9ee', print: '#fff' },
  hole: { screen: '#fff', print: '#000' },
  route: { screen: '#ffd48e', print: '#ddd' },
  highlight: { screen: '#fff1b8', print: '#ddd' },
  right: { screen: '#8fdc9b', print: '#ddd' },
  wrong: { screen: '#ffb3ad', print: '#bbb' },
  strike: { screen: '#b3261e', print: '#000' },
  white: { screen: '#fff', print: '#fff' },
  jet: { screen: '#000', print: '#000' },
  pencil: { screen: '#a3aab3', print: '#000' },
  grey: { screen: '#c6cad0', print: '#ddd' },
  shade: { screen: '#e2e4e8', print: '#eee' },
  // In print a tint would pass for shading, so its rule has a mark too.
  lilacTint: { screen: '#efe4fb', print: '#fff' },
  blueTint: { screen: '#dfeefe', print: '#fff' },
  green: { screen: '#74d680', print: '#ddd' },
  purple: { screen: '#d9a2f0', print: '#ddd' },
  blue: { screen: '#86c5f7', print: '#ddd' },
  orange: { screen: '#ffb278', print: '#ddd' },
  teal: { screen: '#4cc7bd', print: '#ddd' },
  yellow: { screen: '#e8c53c', print: '#ddd' },
  pink: { screen: '#f59ac4', print: '#ddd' },
} as const;

export type Ink = keyof typeof INKS;

export interface Paint {
  fill?: Ink;
  stroke?: Ink;
  /** Of the stroke. Default 1. */
  width?: number;
  /** The lengths of dashes and gaps, in turn. */
  dash?: number[];
  /** The ends and corners of the stroke. */
  ends?: 'square' | 'round';
}

/** `path` is SVG path data. */
export type Outline = { path: string } | { points: Point[] } | { centre: Point; radius: number };

export interface Font {
  size: number;
  isBold?: boolean;
}

/** The width of a text. */
export type Measure = (text: string, font: Font) => number;

/** `y` is its baseline. */
export interface Label extends Point {
  text: string;
}

export interface Lettering extends Font {
  labels: Label[];
  ink: Ink;
  /** The part of each label that stands at its `x`. Default `start`. */
  anchor?: 'start' | 'middle' | 'end';
}

export interface Inset {
  at: Point;
  scale: number;
  parts: Part[];
}

export type Part = (Outline & Paint) | Lettering | Inset;

/** Its top left corner is 0,0. Later parts cover earlier ones. */
export interface Drawing {
  width: number;
  height: number;
  parts: Part[];
}

/** One drawing as a part of another. */
export const inset = (parts: Part[], x: number, y: number, scale = 1): Inset => ({
  at: { x, y },
  scale,
  parts,
});

export function isEmpty(part: Part): boolean {
  if ('parts' in part) return part.parts.length === 0;
  if ('labels' in part) return part.labels.length === 0;
  return 'points' in part ? part.points.length === 0 : 'path' in part && part.path === '';
}

/** Breaks a text into lines that fit: between words, and inside a word only if it is longer than a line. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  const add = (piece: string, joint: string) => {
    const longer = lines.at(-1) + joint + piece;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  };
  for (const word of text.match(/[^ \t\n]+/g) ?? []) {
    const pieces = fits(word) ? [word] : (word.match(/.\p{M}*/gsu) ?? []);
    for (const [index, piece] of pieces.entries()) add(piece, index === 0 ? ' ' : '');
  }
  return lines;
}
