<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import History from '@lucide/svelte/icons/history';
  import Microscope from '@lucide/svelte/icons/microscope';
  import Pencil from '@lucide/svelte/icons/pencil';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Users from '@lucide/svelte/icons/users';
  import type { LucideIcon } from '@lucide/svelte';
  import { onMount, tick } from 'svelte';
  import type { GameView, HistoryEntry, Page } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import { about, firstGame } from '../../services/about';
  import { gameTitle } from '../../services/describe/game';
  import { personName } from '../../services/describe/players';
  import { t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { afterPaint } from '../../services/paint';
  import { players } from '../../services/players.svelte';
  import { preferences } from '../../services/preferences.svelte';
  import type { Route } from '../../services/routes';
  import { useSeating } from '../../services/seating.svelte';
  import { showError } from '../../services/toast.svelte';
  import { lookOf, nearSide } from '../../table/look';
  import PlayerPicture from '../../table/people/PlayerPicture.svelte';
  import DailyRow from './DailyRow.svelte';
  import LessonOffer from './LessonOffer.svelte';
  import Unfinished from './Unfinished.svelte';

  const LINKS: { icon: LucideIcon; label: string; route: Route }[] = [
    { icon: GraduationCap, label: t('lessons-title'), route: { screen: 'lessons' } },
    { icon: Puzzle, label: t('puzzles-title'), route: { screen: 'puzzles' } },
    { icon: History, label: t('history-title'), route: { screen: 'history' } },
    { icon: Microscope, label: t('analysis-title'), route: { screen: 'newAnalysis' } },
    { icon: Pencil, label: t('home-setup'), route: { screen: 'setup' } },
    { icon: FolderOpen, label: t('files-title'), route: { screen: 'files' } },
    { icon: Sliders, label: t('settings-title'), route: { screen: 'settings' } },
    { icon: CircleHelp, label: t('help-title'), route: { screen: 'help' } },
  ];

  /** A long history may take a while to read, and the menu waits no longer than this for it. */
  const HISTORY_WAIT_MS = 120;

  /** Undefined until Rust has answered. */
  let game = $state.raw<GameView | null>();
  let starters = $state<HTMLElement>();
  let offer = $state(false);
  let unfinished = $state.raw<Page<HistoryEntry>>();

  /** The player's own game, or until there is one, an example. */
  const shown = $derived(game?.board ?? { variant: firstGame().variant, ...firstGame().example });

  useSeating(() => game ?? undefined);

  const focusFirst = (): void => starters?.querySelector('button')?.focus({ preventScroll: true });

  function decline(): void {
    offer = false;
    focusFirst();
  }

  onMount(async () => {
    const listed = commands.unfinishedGames().then((games) => (unfinished = games), showError);
    [game, offer] = await Promise.all([
      commands.gameView('main').catch((thrown) => (showError(thrown), null)),
      commands.lessonsOnOffer().catch(() => false),
      Promise.race([listed, new Promise((resolve) => setTimeout(resolve, HISTORY_WAIT_MS))]),
    ]);
    await tick();
    focusFirst();
    // Saves that could not be read at launch may have been read since.
    await afterPaint();
    await Promise.all([preferences.load(), players.load()]).catch(showError);
  });
</script>

{#if game !== undefined}
  <div class="home">
    <div class="columns">
      <header>
        <h1>{t('app-name')}</h1>
        <p>{t('home-tagline', { games: about.variants.length })}</p>
      </header>
      <div class="picture">
        <!-- The board is the slow part to draw, so the buttons do not wait for it. -->
        {#await afterPaint().then(() => import('../../board/Diagram.svelte')) then { default: Diagram }}
          <div class="arriving">
            <Diagram
              look={lookOf(shown.variant)}
              position={shown.position}
              near={game ? nearSide(game.opponent) : 'ember'}
            />
          </div>
        {/await}
      </div>
      <nav aria-label={t('home-label')}>
        <div class="starters" bind:this={starters}>
          {#if game}
            <Button kind="primary" icon={Play} onclick={() => navigation.go({ screen: 'game' })}>
              {t('home-resume')}
              <small>{gameTitle(game.record, game)}</small>
            </Button>
          {/if}
          <Button
            kind={game ? 'plain' : 'primary'}
            icon={Plus}
            onclick={() => navigation.go({ screen: 'newGame' })}
          >
            {t('new-game-title')}
          </Button>
          {#if offer && !game}<LessonOffer ondecline={decline} />{/if}
          <DailyRow />
          {#if unfinished}<Unfinished games={unfinished} />{/if}
        </div>
        <div class="links">
          <button
            aria-label={players.areInUse
              ? t('home-player', { name: personName(players.current) })
              : undefined}
            onclick={() => navigation.go({ screen: 'players' })}
          >
            {#if players.areInUse}
              <span class="portrait"><PlayerPicture portrait={players.current.portrait} /></span>
              <bdi>{personName(players.current)}</bdi>
            {:else}
              <Users size={24} aria-hidden="true" />{t('players-title')}
            {/if}
          </button>
          {#each LINKS as { icon: Icon, label, route } (label)}
            <button onclick={() => navigation.go(route)}>
              <Icon size={24} aria-hidden="true" />{label}
            </button>
          {/each}
        </div>
      </nav>
    </div>
  </div>
{/if}

<style>
  .home {
    display: grid;
    height: 100%;
    padding: clamp(14px, 4cqmin, 56px);
    overflow: hidden auto;
  }

  .columns {
    display: grid;
    grid-template: 'title' 'picture' 'nav' / minmax(0, 1fr);
    gap: clamp(12px, 3.4cqh, 44px) 5cqw;
    width: min(100%, 42rem);
    margin: auto;
    text-align: center;
  }

  header {
    grid-area: title;
  }

  h1 {
    font-size: clamp(2rem, 13cqmin, 5.6rem);
    letter-spacing: -0.02em;
    line-height: 1;
  }

  header p {
    margin-top: 0.3em;
    color: var(--soft-ink);
    font-size: clamp(0.95rem, 2.4cqmin, 1.25rem);
  }

  .picture {
    grid-area: picture;
    align-self: center;
    aspect-ratio: 1 / 0.45;
  }

  .arriving {
    animation: appear 300ms ease-out;
  }

  nav {
    grid-area: nav;
    width: min(100%, 26rem);
    margin-inline: auto;
  }

  .starters {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    font-size: 1.15rem;
  }

  .starters > :global(button) {
    min-height: clamp(48px, 7cqh, 60px);
  }

  small {
    display: block;
    font-size: 0.8rem;
    font-weight: 600;
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 1%;
    justify-content: center;
    margin-top: clamp(8px, 2cqh, 20px);
  }

  .links button {
    display: grid;
    min-width: max(3.1rem, 19%);
    gap: 3px;
    place-content: start center;
    place-items: center;
    padding: clamp(6px, 1.4cqh, 12px) 2px;
    border: 0;
    border-radius: 16px;
    background: none;
    color: var(--soft-ink);
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.15;
  }

  .portrait {
    font-size: 24px;
  }

  bdi {
    max-width: 5rem;
  }

  @media (hover: hover) {
    .links button:hover {
      background: var(--hover);
      color: var(--ink);
    }
  }

  @container screen (orientation: landscape) and (min-width: 34rem) {
    .columns {
      grid-template: 'picture title' 'picture nav' / minmax(0, 1fr) clamp(17rem, 28cqw, 24rem);
      width: min(100%, 100rem);
    }
  }

  @container screen (orientation: landscape) and (min-width: 34rem) and (max-height: 30rem) {
    .columns {
      grid-template: 'title nav' 'picture nav' / minmax(0, 1fr) clamp(17rem, 38cqw, 24rem);
      align-items: center;
    }
  }

  /* With very large text, the buttons come before the picture. */
  @container screen (max-height: 19rem) {
    .columns {
      display: block;
    }

    .picture {
      display: none;
    }

    header {
      margin-bottom: 12px;
    }
  }
</style>
