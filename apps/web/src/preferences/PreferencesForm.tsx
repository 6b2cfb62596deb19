import { type Preferences, preferences } from '@seatkeeper/api/accounts'
import { useId } from 'react'
import { changePreferences, usePreferences } from '../session/preferences.ts'
import { Checkbox, Select } from '../ui/Field.tsx'
import { Preview } from './Preview.tsx'
import { t } from './text.ts'
import './preferences.css'

type Labelled = keyof ReturnType<typeof t.all<'label'>>
type SwitchName = { [Name in Labelled]: Preferences[Name] extends boolean ? Name : never }[Labelled]
type ChoiceName = Exclude<Labelled, SwitchName>

function choicesOf(name: ChoiceName): { value: string; label: string }[] {
  const labels: Record<string, string> = t.all(name)
  return preferences.shape[name].unwrap().options.map((value) => ({ value, label: labels[value] ?? value }))
}

function Switch({ name, note }: { name: SwitchName; note?: string }) {
  const id = useId()
  return (
    <div className="switch">
      <Checkbox
        label={t(`label.${name}`)}
        aria-describedby={note && id}
        checked={usePreferences()[name]}
        onChange={({ target }) => changePreferences({ [name]: target.checked })}
      />
      {note && (
        <small id={id} className="soft">
          {note}
        </small>
      )}
    </div>
  )
}

/** Every choice in sight. A cloth or a back is shown as itself. */
function Radios({ name, note }: { name: ChoiceName; note?: string }) {
  const group = useId()
  const chosen = usePreferences()[name]
  return (
    <fieldset className="radios">
      <legend>{t(`label.${name}`)}</legend>
      <div>
        {choicesOf(name).map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === chosen}
              onChange={() => changePreferences({ [name]: value })}
            />
            {name === 'cloth' && <i className="swatch" data-cloth={value} />}
            {name === 'cardBack' && <i className="card-back" data-card-back={value} />}
            {label}
          </label>
        ))}
      </div>
      {note && <small className="soft">{note}</small>}
    </fieldset>
  )
}

function Dropdown({ name }: { name: ChoiceName }) {
  return (
    <Select<string>
      label={t(`label.${name}`)}
      value={usePreferences()[name]}
      options={choicesOf(name)}
      onChange={(value) => changePreferences({ [name]: value })}
    />
  )
}

export function PreferencesForm() {
  return (
    <div className="preferences">
      <section>
        <h2>{t('looks')}</h2>
        <Preview />
        <div className="pair">
          <Switch name="largeFaces" />
          <Switch name="fourColours" />
        </div>
        <Radios name="cloth" />
        <Radios name="cardBack" />
      </section>
      <section>
        <h2>{t('play')}</h2>
        <Radios name="pace" note={t('note.pace')} />
        <div className="pair">
          <Dropdown name="sortBy" />
          <Dropdown name="sortOrder" />
        </div>
        <Dropdown name="confirm" />
        <Switch name="chooseAhead" note={t('note.chooseAhead')} />
        <Switch name="playForced" note={t('note.playForced')} />
        <Switch name="sound" />
      </section>
    </div>
  )
}
