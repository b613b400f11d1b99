/** The office takes Ant Design's styles from its ready-made stylesheet. These leave out what no launch need read. */
import type { ESTree, Plugin } from 'vite'

/** The larger components that the office does without. Each one's folder is named as its classes are. */
const unusedComponents = [
  'anchor',
  'avatar',
  'badge',
  'breadcrumb',
  'card',
  'carousel',
  'cascader',
  'descriptions',
  'image',
  'list',
  'mentions',
  'splitter',
  'steps',
  'table',
  'tag',
  'timeline',
  'tour',
  'transfer',
  'tree',
  'upload',
]

const unusedClass = new RegExp(`\\.ant-(${unusedComponents.join('|')}|col-(xs|sm|md|lg|x+l))\\b`)

/** A class inside `:not()` or `:is()` does not keep its selector from matching. */
const neverMatches = (selector: string): boolean => unusedClass.test(selector.replace(/\(.*\)/s, ''))

export const withoutUnusedAntRules: Plugin = {
  name: 'without-unused-ant-rules',
  config: () => ({
    css: {
      postcss: {
        plugins: [
          {
            postcssPlugin: 'without-unused-ant-rules',
            Once(root) {
              if (!root.source?.input.file?.endsWith('antd.css')) return
              root.walkRules((rule) => {
                if (rule.selectors.every(neverMatches)) rule.remove()
              })
            },
          },
        ],
      },
    },
  }),
  generateBundle(_options, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    const used = unusedComponents.filter((name) =>
      modules.some((id) => id.includes(`/antd/es/${name}/style/`)),
    )
    if (used.length > 0)
      this.error(`Now in use, so not to be listed in build/ant-styles.ts: ${used.join(', ')}`)
  },
}

const hookMakers = /^gen(StyleHooks|SubStyleComponent|ComponentStyleHook)$/

/** The function that would work out a component's styles, where this statement exports its hook. */
function styleFunctionIn(statement: ESTree.Statement | ESTree.Directive): ESTree.Argument | undefined {
  if (statement.type !== 'ExportDefaultDeclaration') return undefined
  const call = statement.declaration
  if (call.type !== 'CallExpression' || call.callee.type !== 'Identifier') return undefined
  return hookMakers.test(call.callee.name) ? call.arguments[1] : undefined
}

/** Under `zeroRuntime` they are never called, but a bundler cannot know that. */
export const withoutAntStyleFunctions: Plugin = {
  name: 'without-ant-style-functions',
  transform: {
    filter: { id: /\/antd\/es\/[\w-]+\/style\// },
    handler(code) {
      const unused = this.parse(code).body.map(styleFunctionIn).find(Boolean)
      return unused && `${code.slice(0, unused.start)}undefined${code.slice(unused.end)}`
    },
  },
}
