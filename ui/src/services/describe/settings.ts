import type { Speed, TextSize, Theme } from '../../ipc/bindings';

export const settings = {
  title: 'Settings',
  board: 'The board',
  senses: 'Look and sound',
  seeds: 'Stones a pit in new games',
  usually: (seeds: number): string => `Usually ${seeds}`,

  speed: 'Sowing speed',
  speeds: { relaxed: 'Relaxed', quick: 'Quick', instant: 'Instant' } satisfies Record<
    Speed,
    string
  >,

  theme: 'Theme',
  themes: { system: 'Auto', light: 'Light', dark: 'Dark', contrast: 'Contrast' } satisfies Record<
    Theme,
    string
  >,

  textSize: 'Text size',
  textSizes: { normal: '100%', large: '140%', largest: '200%' } satisfies Record<TextSize, string>,

  toggles: {
    counts: { label: 'Counts on pits', hint: 'Stores always show theirs.' },
    preview: { label: 'Preview moves', hint: 'Hover, focus or hold a pit to see where it ends.' },
    faceToFace: { label: 'Face to face', hint: 'In Pass & Play, turn Tide’s text toward Tide.' },
    singleKeys: {
      label: 'Single-key shortcuts',
      hint: 'Digits sow, and letters undo, hint and read.',
    },
    sound: { label: 'Sounds' },
    haptics: { label: 'Haptics' },
  },
};
