<!-- @component Setting out the seeds of a real board, to play on from there or to study. -->
<script lang="ts">
  import type { GameRecord, Place, Variant } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Buttons from '../../kit/Buttons.svelte';
  import Card from '../../kit/Card.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Remark from '../../kit/Remark.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { about, geometryOf, infoOf } from '../../services/about';
  import { describePlace } from '../../services/describe/board';
  import { gameName } from '../../services/describe/game';
  import { sideName } from '../../services/describe/players';
  import { countsOf, SIDES } from '../../services/geometry';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { preferences } from '../../services/preferences.svelte';
  import { announce } from '../../services/speech/announcer';
  import { tell } from '../../services/toast.svelte';
  import HouseRuleSwitch from '../../table/HouseRuleSwitch.svelte';
  import { Lineup } from '../../table/people/lineup.svelte';
  import OpponentChoices from '../../table/people/OpponentChoices.svelte';
  import { startMainGame } from '../../table/start';
  import { describeVerdict } from './describe';
  import { Editor } from './editor.svelte';
  import SetupBoard from './SetupBoard.svelte';
  import Stepper from './Stepper.svelte';

  const id = $props.id();
  const editor = new Editor(preferences.settings.lastChoice.variant);
  let chosen = $state<Place>(0);
  const lineup = new Lineup(preferences.settings.lastChoice, () => variant);
  /** The game whose players are being chosen. */
  let starting = $state.raw<GameRecord>();

  const { variant, houseRule, position } = $derived(editor.draft);
  const info = $derived(infoOf(variant));
  const count = $derived(countsOf(position)[chosen] ?? 0);
  const verdict = $derived(
    editor.judged ? describeVerdict(editor.judged.verdict, editor.judged.total, variant) : '',
  );

  function setGame(game: Variant): void {
    editor.setRules(game, null);
    if (!geometryOf(game).places.includes(chosen)) chosen = 0;
  }

  function setCount(wanted: number): void {
    editor.setCount(chosen, wanted);
    announce(describePlace(chosen, count, variant));
  }

  async function sayVerdict(): Promise<void> {
    await editor.settled();
    announce(verdict);
  }

  /** Goes on with the position if a game can start from it, and otherwise says why not. */
  async function ifReady(go: (record: GameRecord) => void): Promise<void> {
    const judged = await editor.settled();
    if (judged?.verdict.kind === 'ready') go(judged.verdict.record);
    else tell(verdict);
  }

  function study(record: GameRecord): void {
    navigation.go({ screen: 'review', record, title: t('setup-study-title') });
  }

  /** Whoever set a position up most likely wants to make its next move. */
  function choosePlayers(record: GameRecord): void {
    lineup.person = position.turn;
    starting = record;
  }

  function start(record: GameRecord): void {
    void startMainGame(() => commands.startGame('main', record, lineup.opponent, lineup.seats));
    starting = undefined;
  }
</script>

<Screen onback={navigation.back} title={t('setup-title')} width="60rem">
  <div class="columns">
    <div class="stack">
      <SetupBoard {variant} {position} bind:chosen oncount={setCount} />
      <Stepper {variant} place={chosen} {count} onchange={setCount} />
      <div data-verdict={editor.judged?.verdict.kind}>
        {#if editor.judged && editor.judged.verdict.kind !== 'ready'}
          <Remark text={verdict} />
        {:else}
          <p class="row-hint">{t('setup-how-to', { pieces: info.pieces })}<br />{verdict}</p>
        {/if}
      </div>
      <Buttons>
        <Button onclick={() => (editor.clear(), sayVerdict())}>{t('setup-clear')}</Button>
        <Button onclick={() => (editor.reset(), sayVerdict())}>{t('setup-usual')}</Button>
      </Buttons>
    </div>
    <Card>
      <Choice
        label={t('new-game-game')}
        options={about.variants.map((game) => game.variant)}
        name={gameName}
        value={variant}
        onchange={setGame}
      />
      {#if info.houseRule}
        <HouseRuleSwitch
          rule={info.houseRule}
          chosen={houseRule}
          onchange={(rule) => editor.setRules(variant, rule)}
        />
      {/if}
      <Choice
        label={t('setup-to-move')}
        options={SIDES}
        name={sideName}
        value={position.turn}
        onchange={(turn) => editor.setPosition({ ...position, turn })}
      />
      <div>
        <label class="row-label" for={id}>{t('setup-notation')}</label>
        <span class="row-hint" id="{id}-hint">{t('setup-notation-hint')}</span>
        <input
          {id}
          class="field"
          type="text"
          data-notation
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          aria-describedby="{id}-hint"
          aria-invalid={editor.judged?.verdict.kind === 'notAPosition'}
          value={editor.text}
          onfocus={({ currentTarget }) => currentTarget.select()}
          oninput={({ currentTarget }) => editor.setText(currentTarget.value)}
          onchange={sayVerdict}
        />
      </div>
    </Card>
  </div>

  {#snippet footer()}
    <Buttons>
      <Button onclick={() => ifReady(study)}>{t('setup-study')}</Button>
      <Button kind="primary" onclick={() => ifReady(choosePlayers)}>
        {t('setup-play')}
      </Button>
    </Buttons>
  {/snippet}
</Screen>

{#if starting}
  {const record = $derived(starting)}
  <Dialog title={t('new-game-players')} onclose={() => (starting = undefined)}>
    <div class="stack"><OpponentChoices {lineup} first={position.turn} /></div>
    {#snippet buttons()}
      <Button kind="primary" onclick={() => start(record)}>{t('new-game-start')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px 28px;
    align-items: start;
  }

  @container screen (min-width: 50rem) and (orientation: landscape) {
    .columns {
      grid-template-columns: minmax(0, 1fr) clamp(18rem, 32cqw, 22rem);
    }
  }

  /* On the smallest phones, this keeps the stepper in view with the board. */
  @container screen (max-width: 480px) and (max-height: 600px) {
    .columns .stack {
      gap: 4px;
    }
  }

  p {
    text-align: center;
  }

  input {
    margin-block: 8px 4px;
  }
</style>
