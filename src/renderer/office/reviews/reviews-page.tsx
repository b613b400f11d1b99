import { EyeInvisibleOutlined, EyeOutlined, StarOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useTranslation } from 'react-i18next'
import { Outlet, useSearchParams } from 'react-router-dom'
import type { ReviewQuery } from '@renderer/api/list-query'
import { api } from '../api'
import { ExportButton } from '../export/export-button'
import { ChoiceFilter, ClearFilters } from '../grid/filters'
import { Grid, type SelectedRows } from '../grid/grid'
import { ViewControls } from '../grid/layout/view-controls'
import { readChoices, useListQuery } from '../grid/list-address'
import { SearchBox } from '../grid/search-box'
import { Notice } from '../ui/notice'
import { Page } from '../ui/page'
import { useGoTo } from '../ui/use-go-to'
import { useReviewColumns } from './review-columns'
import { ratings, reviewsPath } from './review-facts'
import { toggled, useSetHidden } from './use-set-hidden'

const statuses = ['shown', 'hidden'] as const

function readReviewFilters(parameters: URLSearchParams): ReviewQuery['filters'] {
  const [status] = readChoices(parameters.get('status'), statuses)
  return {
    rating: readChoices(parameters.get('rating'), ratings.map(String)),
    isHidden: status && status === 'hidden',
  }
}

export function ReviewsPage() {
  const { t } = useTranslation(['reviews', 'office'])
  const goTo = useGoTo()
  const [parameters] = useSearchParams()
  const columns = useReviewColumns()
  const setHidden = useSetHidden()
  const query = useListQuery<ReviewQuery>(columns, {
    filters: readReviewFilters(parameters),
    defaultSort: '-createdAt',
  })

  return (
    <Page
      title={t('office:menu.reviews')}
      actions={
        <>
          <ViewControls records="reviews" columns={columns} />
          <ExportButton records="reviews" query={query} columns={columns} />
        </>
      }
      toolbar={
        <>
          <SearchBox placeholder={t('search')} />
          <ChoiceFilter
            name="rating"
            label={t('rating')}
            allowsSeveral
            choices={ratings.map((rating) => ({ value: String(rating), label: t('outOfFive', { rating }) }))}
          />
          <ChoiceFilter
            name="status"
            label={t('status')}
            choices={statuses.map((value) => ({ value, label: t(value) }))}
          />
          <ClearFilters query={query} />
        </>
      }
    >
      <Grid
        label={t('office:menu.reviews')}
        records="reviews"
        list={api.reviews.list}
        query={query}
        columns={columns}
        nameOf={({ author }) => t('title', { name: author.name })}
        empty={<Notice icon={<StarOutlined />} title={t('empty')} hint={t('emptyHint')} />}
        onOpen={({ id }) => goTo(`${reviewsPath}/${id}`)}
        rowActionsMax={1}
        rowActions={(review) => [
          {
            label: t(review.isHidden ? 'show' : 'hide'),
            icon: review.isHidden ? <EyeOutlined /> : <EyeInvisibleOutlined />,
            run: () => setHidden.mutate(toggled(review)),
          },
        ]}
        bulkActions={(selected) => <ReviewBulkActions {...selected} />}
      />
      <Outlet />
    </Page>
  )
}

function ReviewBulkActions({ selection, clear }: SelectedRows<ReviewQuery>) {
  const { t } = useTranslation('reviews')
  const { mutate, isPending, variables } = useSetHidden()
  return [true, false].map((isHidden) => (
    <Button
      key={String(isHidden)}
      loading={isPending && variables.isHidden === isHidden}
      onClick={() => mutate({ selection, isHidden }, { onSuccess: clear })}
    >
      {t(isHidden ? 'hide' : 'show')}
    </Button>
  ))
}
