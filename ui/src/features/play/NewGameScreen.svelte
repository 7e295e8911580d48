<!-- @component Choosing a game. Nothing that is chosen here is saved until it starts. -->
<script lang="ts">
  import type { GameView, StartInfo, Variant } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Card from '../../kit/Card.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { infoOf } from '../../services/about';
  import { gameTitle } from '../../services/describe/game';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { preferences } from '../../services/preferences.svelte';
  import { showError } from '../../services/toast.svelte';
  import HouseRuleSwitch from '../../table/HouseRuleSwitch.svelte';
  import { Lineup } from '../../table/people/lineup.svelte';
  import OpponentChoices from '../../table/people/OpponentChoices.svelte';
  import SeedChoice from '../../table/SeedChoice.svelte';
  import { startMainGame } from '../../table/start';
  import StartChoices from './StartChoices.svelte';
  import VariantPicker from './VariantPicker.svelte';

  const last = preferences.settings.lastChoice;
  const lineup = new Lineup(last, () => variant);
  let { variant, houseRule, fair, match } = $state(last);
  let seeds = $derived(preferences.seeds(variant));
  let starts = $state.raw<StartInfo[]>([]);

  const info = $derived(infoOf(variant));
  const start = $derived(
    starts.find((it) => it.variant === variant && it.houseRule === houseRule && it.seeds === seeds),
  );

  commands.starts().then((all) => (starts = all), showError);

  function chooseGame(chosen: Variant): void {
    if (chosen !== variant) [variant, houseRule] = [chosen, null];
  }

  async function newGame(): Promise<GameView> {
    await lineup.ready;
    const view = await commands.newGame(
      { ...lineup.choice, variant, houseRule, fair, match },
      seeds,
    );
    await preferences.load();
    return view;
  }
</script>

<Screen onback={navigation.back} title={t('new-game-title')} width="72rem">
  <div class="columns">
    <VariantPicker value={variant} onchange={chooseGame} />
    <Card title={t('new-game-players')}><OpponentChoices {lineup} /></Card>
    <Card title={t('new-game-rules')}>
      <SeedChoice {variant} bind:seeds />
      <StartChoices bind:fair info={start} />
      <Switch
        label={t('new-game-match')}
        hint={t('new-game-match-hint')}
        checked={match}
        onchange={(on) => (match = on)}
      />
      {#if info.houseRule}
        <HouseRuleSwitch
          rule={info.houseRule}
          chosen={houseRule}
          onchange={(chosen) => (houseRule = chosen)}
        />
      {/if}
    </Card>
  </div>

  {#snippet footer()}
    <Button kind="primary" onclick={() => startMainGame(newGame)}>
      {t('new-game-start')}
      <small>{gameTitle({ variant, houseRule: null }, lineup)}</small>
    </Button>
  {/snippet}
</Screen>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21.5rem), 1fr));
    gap: 22px;
    align-items: start;
  }

  small {
    display: block;
    font-size: 0.8rem;
    font-weight: 600;
  }

  /* The footer would leave no room for the choices. */
  @container screen (max-height: 22rem) {
    small {
      display: none;
    }
  }
</style>
