import {
  type BinaryOperationNode,
  OperatorNode,
  PostgresQueryCompiler,
  PrimitiveValueListNode,
  ValueListNode,
  type ValueNode,
} from 'kysely'
import { EngineSql } from '../engine'
import { postgres } from './engine'
import { storedValue } from './text'

/** Lets a query mean what it means to SQLite. */
export class Compiler extends PostgresQueryCompiler {
  protected override visitValue(node: ValueNode): void {
    if (node.value instanceof EngineSql) this.visitNode(node.value.write(postgres).toOperationNode())
    else super.visitValue(node)
  }

  /** A number without a type would be read as its column's, and `quantity > 1.5` refused; or, if selected, as text. */
  protected override appendValue(value: unknown): void {
    super.appendValue(storedValue(value))
    if (typeof value === 'number') this.append(Number.isSafeInteger(value) ? '::bigint' : '::float8')
  }

  /** `in ()` is no syntax here. */
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const { operator, rightOperand: list } = node
    const isEmptyList =
      (PrimitiveValueListNode.is(list) || ValueListNode.is(list)) && list.values.length === 0
    if (isEmptyList && OperatorNode.is(operator)) this.append(String(operator.operator === 'not in'))
    else super.visitBinaryOperation(node)
  }
}
