<!-- @component Says that a file is being opened, once that is slow, and lets it be cancelled. -->
<script lang="ts">
  import { commands } from '../../ipc/commands';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { t } from '../../services/messages';
  import { showError } from '../../services/toast.svelte';
  import { waiting } from './waiting.svelte';

  const cancel = (): void => void commands.cancelOpening().catch(showError);
</script>

{#if waiting.slow > 0}
  <Dialog title={t('files-opening')} alert onclose={cancel}>
    {#snippet buttons()}
      <Button onclick={cancel}>{t('files-cancel')}</Button>
    {/snippet}
  </Dialog>
{/if}
