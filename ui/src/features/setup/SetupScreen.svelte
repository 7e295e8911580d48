<!-- @component Setting out the seeds of a real board, to play on from there or to analyse. -->
<script lang="ts">
  import type { GameRecord, Place, Variant } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Buttons from '../../kit/Buttons.svelte';
  import Card from '../../kit/Card.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Remark from '../../kit/Remark.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { geometryOf, infoOf } from '../../services/about';
  import { describePlace } from '../../services/describe/board';
  import { sideName } from '../../services/describe/players';
  import { countsOf, SIDES } from '../../services/geometry';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { preferences } from '../../services/preferences.svelte';
  import { announce } from '../../services/speech/announcer';
  import { tell } from '../../services/toast.svelte';
  import { analyse } from '../../table/analyse';
  import HouseRuleSwitch from '../../table/HouseRuleSwitch.svelte';
  import StartDialog from '../../table/people/StartDialog.svelte';
  import VariantChoice from '../../table/VariantChoice.svelte';
  import { describeVerdict } from './describe';
  import { Editor } from './editor.svelte';
  import SetupBoard from './SetupBoard.svelte';
  import Stepper from './Stepper.svelte';

  const id = $props.id();
  const editor = new Editor(preferences.settings.lastChoice.variant);
  let chosen = $state<Place>(0);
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
      <VariantChoice value={variant} onchange={setGame} />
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
      <Button onclick={() => ifReady((record) => analyse({ kind: 'position', record }))}>
        {t('analysis-open')}
      </Button>
      <Button kind="primary" onclick={() => ifReady((record) => (starting = record))}>
        {t('setup-play')}
      </Button>
    </Buttons>
  {/snippet}
</Screen>

{#if starting}
  {const record = $derived(starting)}
  <StartDialog
    title={t('new-game-players')}
    {variant}
    first={position.turn}
    start={(opponent, seats) => commands.startGame('main', record, opponent, seats)}
    onclose={() => (starting = undefined)}
  />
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
