import { Link } from 'react-router-dom'
import type { Group } from '@shared/models'
import { type GroupKind, groupPath } from '../paths'
import { Picture } from '../ui/picture'
import { tintAt } from '../ui/tint'
import styles from './group-tiles.module.css'

export function GroupTiles({ kind, groups }: { kind: GroupKind; groups: Group[] }) {
  return (
    <ul className={styles.tiles}>
      {groups.map((group, index) => (
        <li key={group.id}>
          <Link
            to={groupPath(kind, group.id)}
            className={styles[kind]}
            style={kind === 'categories' ? { background: tintAt(index) } : undefined}
          >
            <span className={styles.picture}>
              <Picture
                folder={kind}
                file={group.picture}
                sizes={kind === 'categories' ? '(min-width: 768px) 270px, 45vw' : '88px'}
              />
            </span>
            <bdi>{group.name}</bdi>
          </Link>
        </li>
      ))}
    </ul>
  )
}
