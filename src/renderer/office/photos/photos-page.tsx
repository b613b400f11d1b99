import { useEffect, useMemo } from 'react'
import { warmUp } from '../pictures/darkroom/darkroom'
import { LoadFailed, Loading } from '../ui/notice'
import { planOf } from './batch/plan'
import { Sorting } from './sorting'
import { type Studio, useStudio, useStudioState } from './studio'
import { Report } from './upload/report'

export function PhotosPage() {
  const { data: studio, error, refetch } = useStudio()
  useEffect(warmUp, [])
  if (error) return <LoadFailed error={error} onRetry={refetch} />
  return studio ? <OpenStudio studio={studio} /> : <Loading />
}

function OpenStudio({ studio }: { studio: Studio }) {
  const { batch } = useStudioState(studio)
  const plan = useMemo(() => planOf(batch), [batch])
  const Step = batch.phase === 'report' ? Report : Sorting
  return <Step studio={studio} batch={batch} plan={plan} />
}
