<!-- @component One game's rules, with a diagram and where it comes from. -->
<script lang="ts">
  import { preferences } from '../../services/preferences.svelte';
  import Diagram from '../../board/Diagram.svelte';
  import type { Variant } from '../../ipc/bindings';
  import { t } from '../../services/describe';
  import { EXAMPLES } from './examples';

  let { variant }: { variant: Variant } = $props();

  const { origin, steps, example, notes } = $derived(t.rules.games[variant]);
  const { position, pit } = $derived(EXAMPLES[variant]);
  const { houseRule, provenSeeds } = $derived(preferences.info(variant));
</script>

<p>{origin}</p>
<ol>
  {#each steps as step (step)}<li>{step}</li>{/each}
</ol>
<figure>
  <Diagram {variant} {position} marks={{ pointed: pit }} label={t.speech.position(position)} />
  <figcaption class="row-hint">{example}</figcaption>
</figure>
{#each notes as note (note)}<p>{note}</p>{/each}
{#if houseRule}<p>{t.rules.houseRule(t.menu.houseRules[houseRule])}</p>{/if}
<p>{t.rules.mountain(variant, provenSeeds)}</p>
{#if steps.some((step) => step.includes('†'))}<p class="row-hint">{t.rules.rulings}</p>{/if}

<style>
  figure {
    display: grid;
    gap: 18px;
    margin-block: 6px;
  }
</style>
