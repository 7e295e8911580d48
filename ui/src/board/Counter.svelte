<!-- @component A number that changes by transform alone, like an odometer, so that it costs no layout. -->
<script lang="ts">
  interface Props {
    value: number;
    digits?: number;
    /** As on a die: from across the table a 6 would read as a 9. */
    underlined?: boolean;
    hidden?: boolean;
  }

  let { value, digits = 2, underlined = false, hidden = false }: Props = $props();

  const text = $derived(hidden ? ' '.repeat(digits) : String(value).padStart(digits));
  const blanks = $derived(Math.max(0, digits - String(value).length));
</script>

<span
  class={['counter', { underlined }]}
  data-value={value}
  style:transform="translateX({-blanks / 2}ch)"
>
  {#each text as digit, index (index)}
    <span class="wheel" style:transform="translateY({digit === ' ' ? 20 : -10 * Number(digit)}%)"
    ></span>
  {/each}
</span>

<style>
  .counter {
    display: inline-flex;
    flex: none;
    align-items: start;
    height: 1.2em;
    overflow: hidden;
    direction: ltr;
    line-height: 1.2;
    font-variant-numeric: tabular-nums;
  }

  .wheel {
    position: relative;
    width: 1ch;
    /* The face's digits sit a little above the middle of their line. */
    margin-top: 0.07em;
    text-align: center;
    white-space: pre;
  }

  .wheel::before {
    content: '0\A 1\A 2\A 3\A 4\A 5\A 6\A 7\A 8\A 9';
  }

  /* A line under the seventh figure of the wheel, and its shadow under the tenth. */
  .underlined .wheel::after {
    content: '';
    position: absolute;
    inset: calc(7 * 1.2em - 0.18em) 0.04em auto;
    height: 0.08em;
    background: currentColor;
    box-shadow: 0 calc(3 * 1.2em) currentColor;
  }
</style>
