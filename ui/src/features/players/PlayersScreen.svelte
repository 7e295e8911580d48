<!-- @component Who is playing, and everyone else who plays on this device. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Profile, Rating } from '../../ipc/bindings';
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Card from '../../kit/Card.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Tool from '../../kit/Tool.svelte';
  import { confirm } from '../../services/confirm.svelte';
  import { personName } from '../../services/describe/players';
  import { sentences, t } from '../../services/messages';
  import { navigation } from '../../services/navigation.svelte';
  import { players } from '../../services/players.svelte';
  import { showError, tell } from '../../services/toast.svelte';
  import PlayerDialog from '../../table/people/PlayerDialog.svelte';
  import PlayerPicture from '../../table/people/PlayerPicture.svelte';
  import Ratings from '../../table/people/Ratings.svelte';

  /** With no profile, a player is being added. */
  let editing = $state.raw<{ profile?: Profile }>();
  let ratings = $state.raw<Rating[]>([]);
  let list: HTMLElement;

  $effect(() => {
    const { id } = players.current;
    commands.ratings().then((found) => id === players.current.id && (ratings = found), showError);
  });

  async function remove(profile: Profile): Promise<void> {
    const [name, own] = [personName(profile), await commands.belongings(profile.id)];
    const question = {
      title: t('player-delete-title', { name }),
      text: sentences(t('player-delete-text', { ...own, name }), t('player-delete-stays')),
      yes: t('player-delete-yes'),
      no: t('player-delete-no'),
    };
    if (!(await confirm(question))) return;
    editing = undefined;
    await players.delete(profile.id);
    list.querySelector('button')?.focus();
    tell(t('player-deleted', { name }));
  }
</script>

<Screen onback={navigation.back} title={t('players-title')}>
  <div class="list" bind:this={list} data-players>
    <Card title={t('players-who')}>
      {#each players.all as profile (profile.id)}
        {const current = $derived(profile.id === players.current.id)}
        {const name = $derived(personName(profile))}
        <div class="player">
          <button
            aria-pressed={current}
            onclick={() => players.switchTo(profile.id).catch(showError)}
          >
            <span class="picture"><PlayerPicture portrait={profile.portrait} /></span>
            <bdi class="row-label">{name}</bdi>
            {#if current}<Check size={22} strokeWidth={3} aria-hidden="true" />{/if}
          </button>
          <Tool
            icon={Pencil}
            label={t('player-edit-named', { name })}
            bare
            onclick={() => (editing = { profile })}
          />
        </div>
      {/each}
      <p class="row-hint">{t('players-hint')}</p>
    </Card>
    <Button icon={UserPlus} onclick={() => (editing = {})}>{t('player-add')}</Button>
  </div>
  <Ratings {ratings} />
</Screen>

{#if editing}
  {const { profile } = $derived(editing)}
  <PlayerDialog {profile} onclose={() => (editing = undefined)}>
    {#if profile && players.all.length > 1}
      <Button icon={Trash} onclick={() => remove(profile).catch(showError)}>
        {t('player-delete')}
      </Button>
    {/if}
  </PlayerDialog>
{/if}

<style>
  .list {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }

  .player,
  .player > button {
    display: flex;
    gap: min(14px, 3cqw);
    align-items: center;
  }

  .player > button {
    flex: 1;
    min-width: 0;
    padding: 0;
    border: 0;
    border-radius: 22px;
    background: none;
    text-align: start;
  }

  .picture {
    font-size: 44px;
  }

  bdi {
    min-width: 0;
    font-size: 1.1rem;
  }

  [aria-pressed='true'] {
    color: var(--accent);
  }
</style>
