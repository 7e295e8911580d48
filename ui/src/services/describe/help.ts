export interface Topic {
  title: string;
  text: string[];
}

const ayo: Topic[] = [
  {
    title: 'Ayo beside Kalah and Oware',
    text: [
      'Unlike Kalah, Ayo never sows into a store and has no extra moves. A move relays until it reaches an empty pit, and when you capture, your last seed stays behind.',
      'Unlike Oware, Ayo has relays, captures from your own side of the board, and no duty to feed your opponent. If you know Ayò Ọlọ́pọ́n with captures of two and three, choose Oware.',
    ],
  },
  {
    title: 'Ayo on any Kalah board',
    text: [
      'Put four seeds in each of the twelve pits. Skip both stores as you sow, and use them only for what you capture. Keep a finger or a coin in the pit you chose, so that you remember to pass over it.',
    ],
  },
];

const tips: Topic[] = [
  {
    title: 'Count to your store',
    text: [
      'In Kalah, Storehouse and Avalanche, pit 6 reaches your store with one stone, pit 5 with two, and so on to pit 1 with six. Look for those pits first, since each earns another move.',
    ],
  },
  {
    title: 'Play the nearest extra move first',
    text: [
      'When two pits would both end in your store, sow the one nearer the store first. The farther one would drop a stone into it and spoil its count.',
    ],
  },
  {
    title: 'Watch the empty pits',
    text: [
      'An empty pit of yours is a chance to capture whatever faces it, and an empty pit of your opponent’s is a threat. Before you move, count whether anything can land there. In Oware, watch pits of one and two instead.',
    ],
  },
];

const questions: Topic[] = [
  {
    title: 'Why can’t I sow this pit?',
    text: ['Press it and Sower says why. The pits you can sow are the ones that glow.'],
  },
  {
    title: 'Can moves be faster, or slower?',
    text: [
      'Tap the board to jump to the end of a move, or change the sowing speed in Settings. If you missed one, Moves lists them all.',
    ],
  },
  {
    title: 'Can I take a move back?',
    text: [
      'Yes, as many as you like, even after the end. Against the computer, Undo takes its reply back too.',
    ],
  },
  {
    title: 'Does the computer cheat?',
    text: [
      'No. Mancala has no luck and nothing hidden. Pebble picks any move, River looks a couple of moves ahead, and Mountain searches deeply and plays most endgames perfectly.',
    ],
  },
  {
    title: 'What happens if I close the app?',
    text: ['The game is saved after every move. Resume picks it up where you left it.'],
  },
  {
    title: 'Can I play with a screen reader?',
    text: [
      'Yes. Every pit says whose it is, what it holds and where it would end, and every move is spoken. Read board speaks the whole position, and Last move repeats the latest turn.',
    ],
  },
  {
    title: 'Can I get a real board?',
    text: [
      'Sower has a folding travel board for 3D printers, in two sizes, with pieces. The files come with each release, and the source’s “print” folder makes them. It has been sliced but not yet printed.',
    ],
  },
];

export const help = {
  title: 'Help',
  ayo,
  tipsTitle: 'Playing better',
  tips,
  questionsTitle: 'Questions',
  questions,
  licences: 'Licences',

  keys: {
    title: 'Keys',
    list(apple: boolean): [keys: string[], effect: string][] {
      const command = apple ? 'Cmd' : 'Ctrl';
      return [
        [['Arrows'], 'Move around the board'],
        [['Enter', 'Space'], 'Sow, or skip to the end of a move'],
        [['1 to 6'], 'Sow that pit'],
        [['U', `${command}+Z`], 'Undo'],
        [['H'], 'Hint'],
        [['B'], 'Read the board'],
        [['R'], 'Repeat the last move'],
        [['M'], 'List the moves'],
        [[`${command}+N`], 'New game'],
        [[`${command}+O`], 'Open a game file'],
        [['Esc'], 'Go back'],
        [['F1'], 'Help'],
        [['?'], 'This list'],
      ];
    },
  },

  privacy: {
    title: 'Privacy',
    text: 'Sower collects nothing and sends nothing. It has no ads, accounts or tracking, and never uses the network. Your games and settings stay on this device.',
  },

  support: {
    title: 'Still stuck?',
    text: 'These details help whoever you ask: Sower’s version, your settings and the game in progress.',
    copy: 'Copy details for a report',
    copied: 'Details copied.',
    notCopied: 'They could not be copied for you, so they are shown below to select.',
    link: 'Get support',
    version: (version: string): string => `Sower ${version}`,
  },
};
