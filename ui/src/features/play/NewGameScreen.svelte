<script lang="ts">
  import type { GameView } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Card from '../../kit/Card.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { infoOf } from '../../services/about';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { preferences } from '../../services/preferences.svelte';
  import HouseRuleSwitch from '../../table/HouseRuleSwitch.svelte';
  import OpponentChoices from '../../table/OpponentChoices.svelte';
  import { startMainGame } from '../../table/start';
  import VariantPicker from './VariantPicker.svelte';

  let { variant, houseRule, opponent } = $state(preferences.settings.lastChoice);

  const info = $derived(infoOf(variant));

  async function newGame(): Promise<GameView> {
    const lastChoice = { variant, houseRule, opponent: $state.snapshot(opponent) };
    await preferences.change({ lastChoice });
    return commands.newGame(lastChoice);
  }
</script>

<Screen onback={navigation.back} title={t('new-game-title')} wide>
  <div class="columns">
    <VariantPicker
      value={variant}
      onchange={(chosen) => {
        variant = chosen;
        houseRule = null;
      }}
    />
    <div class="options">
      <Card title={t('new-game-players')}><OpponentChoices bind:opponent /></Card>
      {#if info.seedChoices.length > 1 || info.houseRule}
        <Card title={t('new-game-rules')}>
          {#if info.seedChoices.length > 1}
            <Choice
              label={t('new-game-seeds', { pieces: info.pieces })}
              options={info.seedChoices}
              value={preferences.seeds(variant)}
              onchange={(seeds) => preferences.setSeeds(variant, seeds)}
            />
          {/if}
          {#if info.houseRule}
            <HouseRuleSwitch
              rule={info.houseRule}
              chosen={houseRule}
              onchange={(chosen) => (houseRule = chosen)}
            />
          {/if}
        </Card>
      {/if}
    </div>
  </div>

  {#snippet footer()}
    <Button kind="primary" onclick={() => startMainGame(newGame)}>{t('new-game-start')}</Button>
  {/snippet}
</Screen>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 23rem), 1fr));
    gap: 22px 28px;
    align-items: start;
  }

  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 22px;
  }
</style>
