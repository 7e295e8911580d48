<!-- @component Chooses the game for an empty analysis board, such as one to record a real game on. -->
<script lang="ts">
  import Diagram from '../../board/Diagram.svelte';
  import type { Position, Variant } from '../../ipc/bindings';
  import Button from '../../kit/Button.svelte';
  import Card from '../../kit/Card.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { infoOf } from '../../services/about';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { preferences } from '../../services/preferences.svelte';
  import { analyse } from '../../table/analyse';
  import HouseRuleSwitch from '../../table/HouseRuleSwitch.svelte';
  import { lookOf } from '../../table/look';
  import SeedChoice from '../../table/SeedChoice.svelte';
  import VariantChoice from '../../table/VariantChoice.svelte';

  let { variant, houseRule } = $state(preferences.settings.lastChoice);
  let seeds = $derived(preferences.seeds(variant));

  const info = $derived(infoOf(variant));
  const position = $derived({
    pits: Array(2 * info.geometry.pitsPerRow).fill(seeds),
    stores: { ember: 0, tide: 0 },
    turn: 'ember',
  } as Position);

  function chooseGame(chosen: Variant): void {
    [variant, houseRule] = [chosen, null];
  }
</script>

<Screen onback={navigation.back} title={t('analysis-title')}>
  <div class="stack">
    <p>{t('analysis-new-text')}</p>
    <Diagram look={lookOf(variant)} {position} />
    <Card>
      <VariantChoice value={variant} onchange={chooseGame} />
      <SeedChoice {variant} bind:seeds />
      {#if info.houseRule}
        <HouseRuleSwitch
          rule={info.houseRule}
          chosen={houseRule}
          onchange={(rule) => (houseRule = rule)}
        />
      {/if}
    </Card>
  </div>

  {#snippet footer()}
    <Button
      kind="primary"
      onclick={() => analyse({ kind: 'new', variant, houseRule, seeds }, 'replace')}
    >
      {t('analysis-new-start')}
    </Button>
  {/snippet}
</Screen>

<style>
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
  }

  p {
    color: var(--soft-ink);
  }
</style>
