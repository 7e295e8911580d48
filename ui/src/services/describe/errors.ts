import type { FileProblem, PositionFault, SaveNotice, Variant } from '../../ipc/bindings';
import { asAppError } from '../../ipc/errors';
import { about, mostSeeds } from '../about';
import { listOf, sentences, t } from '../messages';
import { gameName } from './game';

/** A file names its game in English, whatever the page's language. */
const nameInFiles = (variant: Variant): string =>
  variant.charAt(0).toUpperCase() + variant.slice(1);

function describePositionFault(fault: PositionFault): string {
  switch (fault.kind) {
    case 'fieldCount':
      return t('position-fault-fieldCount', fault);
    case 'count':
      return t('position-fault-count', { ...fault, most: mostSeeds() });
    case 'turn':
      return t('position-fault-turn');
    case 'seeds':
      return t('position-fault-seeds', { ...fault, range: fault.least < fault.most });
  }
}

function describeTextFault({ fault, written }: Extract<FileProblem, { kind: 'badText' }>): string {
  switch (fault.kind) {
    case 'notAMove':
    case 'badSeeds':
      return t(`file-fault-${fault.kind}`, fault);
    case 'unknownRule':
    case 'unknownVariant': {
      const games = listOf(about.variants.map(({ variant }) => nameInFiles(variant)));
      return t(`file-fault-${fault.kind}`, { ...fault, games });
    }
    case 'illegalMove': {
      if (written) return t('file-fault-illegalMove-written', { ...fault, written });
      // A fault does not name its game.
      const letter = about.variants.map(({ places }) => places[fault.pit]?.letter).find(Boolean);
      return t('file-fault-illegalMove', { ...fault, letter: letter ?? '' });
    }
    case 'numbersDoNotFit': {
      const reading = {
        game: gameName(fault.variant),
        numbering: t(`numbering-${fault.numbering}`),
      };
      return sentences(
        t('file-fault-numbersDoNotFit'),
        written
          ? t('file-fault-fails-at-written', { ...reading, written })
          : t('file-fault-fails-at', { ...fault, ...reading }),
      );
    }
    case 'ambiguousGame':
      return t('file-fault-ambiguousGame', { games: listOf(fault.games.map(gameName)) });
    case 'ambiguousNumbering':
      return t('file-fault-ambiguousNumbering', {
        one: t(`numbering-${fault.one}`),
        other: t(`numbering-${fault.other}`),
      });
    default:
      return t(`file-fault-${fault.kind}`, about.fileLimits);
  }
}

export function describeFileProblem(found: FileProblem): string {
  if (found.kind === 'unreadable')
    return sentences(t('file-problem-unreadable'), t(`disk-${found.cause}`));
  const problem =
    found.kind === 'badText' ? describeTextFault(found) : describePositionFault(found.cause);
  const namesake = found.kind === 'badText' && found.namesake;
  return sentences(
    found.line === null ? problem : t('file-problem-at-line', { line: found.line, problem }),
    namesake && t('file-problem-namesake', { game: gameName(namesake) }),
  );
}

/** Why a command failed. */
export function describeError(thrown: unknown): string {
  const error = asAppError(thrown);
  switch (error.kind) {
    case 'badFile':
      return describeFileProblem(error.problem);
    case 'badName':
      return t(`name-fault-${error.fault.kind}`, { most: 0, ...error.fault });
    case 'tooManyPlayers':
      return t('error-tooManyPlayers', error);
    case 'disk':
    case 'notSaved':
      return sentences(t(`error-${error.kind}`), t(`disk-${error.cause}`));
    default:
      return t(`error-${error.kind}`);
  }
}

export function describeNotice(notice: SaveNotice): string {
  switch (notice.kind) {
    case 'damaged':
      return sentences(
        t(notice.restored ? 'notice-restored' : 'notice-lost', notice),
        t('notice-set-aside'),
      );
    case 'newer':
      return sentences(t('notice-newer', notice), t('notice-newer-advice'));
    case 'unreadable':
    case 'saveFailed':
      return sentences(
        t(`notice-${notice.kind}`),
        t(`disk-${notice.cause}`),
        t(`notice-${notice.kind}-advice`),
        about.savesFolder && t('notice-folder', { folder: about.savesFolder }),
      );
  }
}
