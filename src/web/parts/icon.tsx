const PATHS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  erase: 'M9 5h11v14H9l-6-7zM12 9.5l5 5m0-5-5 5',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  check: 'm5 13 4.5 4.5L19 7',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  steps: 'M4 19h5v-5h5V9h5V4',
  link: 'm10 14 4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  first: 'M7 6v12M17 6l-6 6 6 6',
  back: 'm15 6-6 6 6 6',
  next: 'm9 6 6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  close: 'm6 6 12 12M18 6 6 18',
  play: 'M8 5v14l11-7z',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM15.5 13a3.5 3.5 0 1 0-7 0 3.5 3.5 0 0 0 7 0',
  picture: 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5m8-5v5',
};
export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
