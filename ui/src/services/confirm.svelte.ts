export interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
}

export const asking = $state({
  open: null as (Question & { answer: (yes: boolean) => void }) | null,
});

/** Asks before something that cannot be taken back. Escape answers no. */
export function confirm(question: Question): Promise<boolean> {
  asking.open?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      asking.open = null;
      resolve(yes);
    };
    asking.open = { ...question, answer };
  });
}
