import { FileText, Film, ListPlus, Moon, Smartphone, Sparkles, Sun } from 'lucide-react'
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react'
import { act } from './api.ts'
import { classes } from './format.ts'
import logo from './logo.svg'
import { linkTo, useRoute } from './route.ts'
import { useDevice, useStudio } from './state.ts'
import { IconButton } from './ui/button.tsx'

const TABS = [
  { view: 'build', name: 'Build', Icon: ListPlus },
  { view: 'specs', name: 'Specs', Icon: FileText },
  { view: 'traces', name: 'Traces', Icon: Film },
  { view: 'devices', name: 'Devices', Icon: Smartphone },
] as const

export function TopBar(): ReactNode {
  const { project, devices } = useStudio()
  const device = useDevice()
  const { view: current } = useRoute()
  const queued = devices.flatMap(({ queue }) => queue).filter(({ from }) => from !== 'Studio').length
  return (
    <header className="top-bar">
      <h1>
        <img src={logo} alt="" width="24" height="24" />
        Studio <span className="muted clip">{project.name}</span>
      </h1>
      <nav aria-label="Views">
        {TABS.map(({ view, name, Icon }) => (
          <a key={view} href={linkTo(view)} aria-current={view === current ? 'page' : undefined}>
            <Icon />
            {name}
            {view === 'devices' && queued > 0 && <span className="tag accent">{queued}</span>}
          </a>
        ))}
      </nav>
      <span
        className={classes('chip', !project.model && 'muted')}
        title={
          project.model
            ? `${project.model} works out free sentences`
            : 'Literal sentences and recordings run with no model'
        }
      >
        <Sparkles />
        <span className="clip">{project.model?.split('/').at(-1) ?? 'No model'}</span>
      </span>
      {device && (
        <label className="chip">
          <span className={`dot ${device.status}`} />
          <select
            aria-label="Device"
            value={device.serial}
            onChange={({ target }) => void act('select', { serial: target.value })}
          >
            {devices.map(({ serial }) => (
              <option key={serial}>{serial}</option>
            ))}
          </select>
        </label>
      )}
      <ThemeButton />
    </header>
  )
}

const DARK = matchMedia('(prefers-color-scheme: dark)')

function followSystem(onChange: () => void): () => void {
  DARK.addEventListener('change', onChange)
  return () => DARK.removeEventListener('change', onChange)
}

/** The page follows the system until this is pressed. */
function ThemeButton(): ReactNode {
  const [chosen, setChosen] = useState(localStorage.getItem('theme'))
  useEffect(() => {
    if (!chosen) return
    document.documentElement.style.colorScheme = chosen
    localStorage.setItem('theme', chosen)
  }, [chosen])
  const isSystemDark = useSyncExternalStore(followSystem, () => DARK.matches)
  const isDark = chosen ? chosen === 'dark' : isSystemDark
  const other = isDark ? 'light' : 'dark'
  return <IconButton label={`Use the ${other} theme`} Icon={isDark ? Sun : Moon} onClick={() => setChosen(other)} />
}
