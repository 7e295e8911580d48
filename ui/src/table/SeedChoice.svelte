<!-- @component How many seeds a pit a game starts with, if it leaves a choice. -->
<script lang="ts">
  import type { Variant } from '../ipc/bindings';
  import Choice from '../kit/Choice.svelte';
  import { infoOf } from '../services/about';
  import { t } from '../services/messages';

  let { variant, seeds = $bindable() }: { variant: Variant; seeds: number } = $props();

  const { seedChoices, pieces } = $derived(infoOf(variant));
</script>

{#if seedChoices.length > 1}
  <Choice
    label={t('new-game-seeds', { pieces })}
    options={seedChoices}
    value={seeds}
    onchange={(chosen) => (seeds = chosen)}
  />
{/if}
