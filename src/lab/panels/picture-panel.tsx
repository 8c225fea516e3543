import type { VNode } from 'preact';
import { SliderControl } from '../../viewer/controls/slider-control.tsx';
import { noticeFor, readValue } from '../../viewer/links/read-value.ts';
import type { Editor } from '../editor.ts';
import { LOOK, PANS, windowOf } from '../picture/look.ts';
import { LONGEST } from '../picture/words.ts';
import { Check, Group, Menu, NumberField } from './fields.tsx';
import { OverlayGroup } from './overlay-group.tsx';

export function PicturePanel({ editor }: { editor: Editor }): VNode {
  const { run, other, recording, look, now, edit, set, say } = editor;
  const [from, to] = windowOf(look, recording.last);
  const menu = (name: 'chart' | 'overlay'): VNode => (
    <Menu<string>
      label={LOOK[name].label}
      options={LOOK[name].options.filter(({ key }) => key !== run.game).map(({ key, label }) => [key, label])}
      value={look[name] === run.game ? 'none' : look[name]}
      onSet={(key) => set({ [name]: key })}
    />
  );

  function slider(name: 'ghosts' | 'turn' | 'tilt'): VNode {
    function type(text: string): void {
      const reading = readValue(LOOK[name], text);
      if (reading.setting !== undefined) set({ [name]: reading.setting });
      if (reading.problem) say(noticeFor(LOOK[name], reading, reading.setting ?? look[name]) ?? '');
    }
    return (
      <SliderControl
        id={`lab-${name}`}
        name={name}
        param={LOOK[name]}
        value={look[name]}
        onDrag={(value) => set({ [name]: value })}
        onType={type}
      />
    );
  }

  return (
    <>
      <label class="field words">
        <span>A line above the picture</span>
        <input
          type="text"
          value={run.about ?? ''}
          maxLength={LONGEST.note}
          placeholder="What should a reader notice?"
          onInput={({ currentTarget: { value } }) => edit((old) => ({ ...old, about: value }), 'about')}
        />
      </label>
      <OverlayGroup editor={editor} />
      {!other && menu('overlay')}
      {!other && (
        <Check label={LOOK.stats.label} on={look.stats === 'on'} onSet={(on) => set({ stats: on ? 'on' : 'off' })} />
      )}
      {menu('chart')}
      {look.scene !== 'eyes' && slider('ghosts')}
      {look.scene === '3d' && [slider('turn'), slider('tilt')]}
      <Group name="Frames shown">
        <NumberField
          label="First"
          name="First frame shown"
          value={from}
          whole={[0, to - 1]}
          onSet={(frame) => set({ from: frame, to, frame: Math.max(now, frame) })}
        />
        <NumberField
          label="Last"
          name="Last frame shown"
          value={to}
          whole={[from + 1, recording.last]}
          onSet={(frame) => set({ from, to: frame, frame: Math.min(now, frame) })}
        />
        <NumberField label="Playhead" value={now} whole={[0, recording.last]} onSet={(frame) => set({ frame })} />
      </Group>
      {look.scene !== 'eyes' && (
        <Group name="Camera" columns={4}>
          {(['zoom', ...PANS] as const).map((name) => (
            <NumberField label={LOOK[name].label} value={look[name]} onSet={(value) => set({ [name]: value })} />
          ))}
        </Group>
      )}
    </>
  );
}
