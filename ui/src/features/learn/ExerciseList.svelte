<!-- @component A choice of game, and under it that game's lessons or puzzles. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import type { Variant } from '../../ipc/bindings';
  import Card from '../../kit/Card.svelte';
  import Choice from '../../kit/Choice.svelte';
  import { about } from '../../services/about';
  import { gameName } from '../../services/describe/game';
  import { t } from '../../services/messages';
  import { preferences } from '../../services/preferences.svelte';
  import { ScreenState } from '../../services/screen-state';
  import { showError } from '../../services/toast.svelte';

  interface Props {
    load: (variant: Variant) => Promise<Item[]>;
    /** A sentence on how far the player has come. */
    tally: (items: Item[]) => string;
    children: Snippet<[Variant, Item[]]>;
  }

  let { load, tally, children }: Props = $props();

  const chosen = new ScreenState<Variant>('exerciseGame');
  let variant = $state(chosen.recall() ?? preferences.settings.lastChoice.variant);
  let shown = $state.raw<{ variant: Variant; items: Item[] }>();

  $effect(() => {
    const asked = variant;
    chosen.keep(asked);
    load(asked).then((items) => asked === variant && (shown = { variant, items }), showError);
  });
</script>

<div class="games">
  <Card>
    <Choice
      label={t('new-game-game')}
      hint={shown && tally(shown.items)}
      options={about.variants.map((info) => info.variant)}
      name={gameName}
      value={variant}
      onchange={(option) => (variant = option)}
    />
  </Card>
</div>
{#if shown}{@render children(shown.variant, shown.items)}{/if}

<style>
  /* Five names share one line on a phone. */
  @container screen (max-width: 30rem) {
    .games :global(label) {
      padding-inline: 6px;
      font-size: 0.88rem;
    }
  }
</style>
