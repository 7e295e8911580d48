/** What the panel beside the board says. */
export interface Advice {
  lead: string;
  text: string;
  tone?: 'right' | 'wrong';
}
