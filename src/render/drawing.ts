// A drawing is plain data, which svg-document.ts writes as SVG and book/pdf.ts as a page. y runs downwards.

import type { Point } from '../solver/sudoku/drawing/paths.ts';

/** What each ink is for, and its colour on a screen and in black-and-white print. */
export const INKS = {
  paper: { screen: '#fff', print: '#fff' },
  black: { screen: '#1b1f24', print: '#000' },
  faint: { screen: '#4a5360', print: '#444' },
  lattice: { screen: '#a9b1bc', print: '#888' },
  found: { screen: '#0b57d0', print: '#000' },
  givenCell: { screen: '#e6e9ee', print: '#eee' },
  hole: { screen: '#fff', print: '#777' },
  route: { screen: '#ffd48e', print: '#d8d8d8' },
  highlight: { screen: '#fff1b8', print: '#ddd' },
  right: { screen: '#8fdc9b', print: '#ddd' },
  wrong: { screen: '#ffb3ad', print: '#bbb' },
  strike: { screen: '#b3261e', print: '#000' },
  white: { screen: '#fff', print: '#fff' },
  jet: { screen: '#000', print: '#000' },
  pencil: { screen: '#a3aab3', print: '#888' },
  grey: { screen: '#c6cad0', print: '#c4c4c4' },
  shade: { screen: '#e2e4e8', print: '#e0e0e0' },
  // In print a tint would pass for shading, so its rule has a mark too.
  lilacTint: { screen: '#efe4fb', print: '#fff' },
  blueTint: { screen: '#dfeefe', print: '#fff' },
  green: { screen: '#74d680', print: '#aaa' },
  purple: { screen: '#d9a2f0', print: '#b4b4b4' },
  blue: { screen: '#86c5f7', print: '#b4b4b4' },
  orange: { screen: '#ffb278', print: '#aaa' },
  teal: { screen: '#4cc7bd', print: '#999' },
  yellow: { screen: '#e8c53c', print: '#aaa' },
  pink: { screen: '#f59ac4', print: '#aaa' },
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
