import { redo, undo } from '../../game/moves.ts';
import { Button } from '../../parts/controls.tsx';
import type { Game } from '../../saved/format.ts';
import type { Pen } from './use-pen.ts';

interface Props {
  game: Game;
  pen: Pen;
  onCheck: () => void;
  onHint: () => void;
}

export const Tools = ({ game, pen, onCheck, onHint }: Props) => (
  <div class="tools">
    <Button look="tool" icon="undo" disabled={game.undo.length === 0} onClick={() => pen.change(undo(game))}>
      Undo
    </Button>
    <Button look="tool" icon="redo" disabled={game.redo.length === 0} onClick={() => pen.change(redo(game))}>
      Redo
    </Button>
    <Button look="tool" icon="erase" onClick={pen.erase}>
      Erase
    </Button>
    <Button look="tool" icon="pencil" pressed={pen.isPencil} onClick={pen.togglePencil}>
      Pencil
    </Button>
    <Button look="tool" icon="check" onClick={onCheck}>
      Check
    </Button>
    <Button look="tool" icon="hint" onClick={onHint}>
      Hint
    </Button>
  </div>
);
