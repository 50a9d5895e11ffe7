import { createRoot } from 'react-dom/client'
import './theme.css'
import './ui/ui.css'
import './ui/overlays.css'
import { App } from './app.tsx'

const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)
