import type { ComponentChildren } from 'preact';
import { type Diagram, distinct, keyOf } from '../game/diagram.ts';
import { counted } from '../game/words.ts';
import { Button, Tick } from '../parts/controls.tsx';
import { WorkNote } from '../parts/work.tsx';
import { CommonTools, Shortcuts } from '../views/play/keys.tsx';
import { cellsOf, cluesOf, type Sketch, withClue, without } from './sketch.ts';
import { GIVEN, isWhole, mannerOf, type Tool, takesNumber } from './tools.ts';
import type { Hand } from './use-hand.ts';
import type { Setting } from './use-setting.ts';

/** These always have a button. Any other tool has one while it is in hand, or its rule is in force. */
const COMMON = ['given', 'hole', 'cage', 'region'];

const SHORTCUTS = [
  ['Arrows', 'Move'],
  ['Shift + arrows', 'Draw'],
  ['Space', 'Add or drop a cell'],
  ['Enter', 'Done, or pick a clue'],
  ['Escape', 'Let go'],
  ['Delete', 'Erase'],
  ['Ctrl + Z, Ctrl + Y', 'Undo, redo'],
];

/** The characters that the tool takes. */
function keysFor(tool: Tool, { values, spell }: Diagram): string[] {
  if (tool !== GIVEN && tool.needs !== 'values') return [...'1234567890'];
  const spelt = values?.map((value) => spell(value));
  if (spelt?.every(({ length }) => length === 1)) return spelt;
  return [...'1234567890', ...(values ? '' : '-'), ...(tool === GIVEN ? '' : ',')];
}

/** What is in hand, for those who cannot see it too. */
function statusOf(tool: Tool, { stroke, held, fault }: Hand): string {
  if (stroke.length > 0) return `${counted(stroke.length, 'cell')} so far. Add more, or press Done.`;
  if (fault || !held || tool === GIVEN || tool.type === 'hole') return fault ?? '';
  const { clue } = held;
  const cells = cellsOf(clue);
  const name = [tool.name, clue.value ?? [], clue.values ?? []].flat().join(' ');
  if (!isWhole(tool, clue)) return tool.needs === 'copy' ? 'Now tap where its copy is.' : 'Now type its clue.';
  return `${name} at ${cells.slice(0, 1).map(keyOf)}, ${counted(cells.length, 'cell')}.`;
}

interface Props {
  setting: Setting;
  sketch: Sketch;
  diagram: Diagram;
  hand: Hand;
  onTool: (type: string) => void;
  onDone?: () => void;
  children: ComponentChildren;
}

export function Toolbox({ setting, sketch, diagram, hand, onTool, onDone, children }: Props) {
  const { tools, tool, history } = setting;
  const isInForce = ({ type }: Tool) => cluesOf(sketch, type).length > 0;
  const atHand = tools.filter((each) => COMMON.includes(each.type) || each === tool || isInForce(each));
  const others = tools.filter(({ type }) => !COMMON.includes(type)).sort((a, b) => a.name.localeCompare(b.name));
  const groups = distinct(others.map((each) => mannerOf(each)[0])).sort();
  const keys = keysFor(tool, diagram);
  const rows = Math.ceil(keys.length / 10);
  const takesTyping = tool === GIVEN || takesNumber(tool) || tool.needs === 'values' || tool.needs === 'circle';
  const toggle = (isOn: boolean) =>
    setting.write(
      isOn ? withClue(sketch, { type: tool.type, cells: [] }) : cluesOf(sketch, tool.type).reduce(without, sketch),
    );

  return (
    <div class="toolbox">
      <fieldset class="chips" aria-label="Tools">
        {atHand.map((each) => (
          <Button key={each.type} look="chip" pressed={each === tool} onClick={() => onTool(each.type)}>
            {each.name}
          </Button>
        ))}
        {sketch.kind === 'sudoku' && (
          <select
            aria-label="More tools"
            value={others.includes(tool) ? tool.type : ''}
            onChange={({ currentTarget }) => onTool(currentTarget.value)}
          >
            <option value="">More tools…</option>
            {groups.map((group) => (
              <optgroup key={group} label={group}>
                {others
                  .filter((each) => mannerOf(each)[0] === group)
                  .map(({ type, name }) => (
                    <option key={type} value={type}>
                      {name}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        )}
      </fieldset>
      <p class="muted">
        {COMMON.includes(tool.type) ? '' : tool.sentence} {mannerOf(tool)[1]}
      </p>
      {tool.form ? (
        <fieldset class="keypad" aria-label="Values" style={{ '--keys': Math.ceil(keys.length / rows) }}>
          {keys.map((character) => (
            <Button key={character} disabled={!takesTyping} onClick={() => hand.typeIn(character)}>
              {character}
            </Button>
          ))}
        </fieldset>
      ) : (
        <Tick label={`${tool.name} is in force`} value={isInForce(tool)} onChange={toggle} />
      )}
      <div class="tools">
        <CommonTools history={history} onErase={hand.erase} />
        <Button look="tool" icon="check" onClick={onDone}>
          Done
        </Button>
      </div>
      <p role="status" class={hand.fault ? 'status fault' : 'status'}>
        {statusOf(tool, hand)}
      </p>
      <WorkNote work={setting.listing} />
      {children}
      <Shortcuts list={SHORTCUTS} />
    </div>
  );
}
