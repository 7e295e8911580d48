<!-- @component A number that changes by transform alone, like an odometer, so that it costs no layout. -->
<script lang="ts">
  let { value, digits = 2 }: { value: number; digits?: number } = $props();

  const text = $derived(String(value).padStart(digits));
  const blanks = $derived(digits - String(value).length);
</script>

<span class="counter" data-value={value} style:transform="translateX({-blanks / 2}ch)">
  {#each text as digit, index (index)}
    <span class="wheel" style:transform="translateY({digit === ' ' ? 20 : -10 * Number(digit)}%)"
    ></span>
  {/each}
</span>

<style>
  .counter {
    display: inline-flex;
    align-items: start;
    height: 1.2em;
    overflow: hidden;
    line-height: 1.2;
    font-variant-numeric: tabular-nums;
    will-change: transform;
  }

  .wheel {
    width: 1ch;
    /* The face's digits sit a little above the middle of their line. */
    margin-top: 0.07em;
    text-align: center;
    white-space: pre;
    will-change: transform;
  }

  .wheel::before {
    content: '0\A 1\A 2\A 3\A 4\A 5\A 6\A 7\A 8\A 9';
  }
</style>
