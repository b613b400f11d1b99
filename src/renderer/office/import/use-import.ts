import { skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import type { ImportOptions, ImportRun, ImportState } from '@shared/contract/imports'
import { limits } from '@shared/limits'
import { ApiError } from '@renderer/api/api-error'
import { useLanguage } from '@renderer/locales/use-language'
import { api } from '../api'
import { isRefusal } from '../data/query-client'
import { useToast } from '../ui/use-toast'

/** The server holds each answer for a while, unless the step ends first. */
const pollMs = 20
/** Kept for the tab, so that an import is found again after a look at another page, or a reload. */
const storageKey = 'import'

const keyOf = (id: string | null) => ['import', id]

export type Import = ReturnType<typeof useImport>

/** The import on the screen, from the choice of a file on. The server holds its state. */
export function useImport() {
  const language = useLanguage()
  const toast = useToast()
  const queryClient = useQueryClient()
  const [id, setId] = useState(() => sessionStorage.getItem(storageKey))
  const [uploaded, setUploaded] = useState(0)
  const uploading = useRef<AbortController>(null)

  const query = useQuery({
    queryKey: keyOf(id),
    queryFn: id ? ({ signal }) => api.imports.read(id, signal) : skipToken,
    refetchInterval: ({ state }) => state.data?.progress && !isRefusal(state.error, 'not-found') && pollMs,
    refetchIntervalInBackground: true,
  })
  const isGone = isRefusal(query.error, 'not-found')
  const state = isGone ? undefined : query.data

  async function show(next: ImportState): Promise<void> {
    // An answer that is on its way would be older than this one.
    await queryClient.cancelQueries({ queryKey: keyOf(next.id) })
    queryClient.setQueryData(keyOf(next.id), next)
    sessionStorage.setItem(storageKey, next.id)
    setId(next.id)
  }

  function close(): void {
    // The server forgets it by itself within the hour.
    if (id) api.imports.forget(id).catch(() => {})
    sessionStorage.removeItem(storageKey)
    setId(null)
  }

  const upload = useMutation({
    async mutationFn(file: File) {
      const { bytesMax } = limits.sheet
      if (file.size > bytesMax)
        throw new ApiError('too-large', file.name, { megabytes: bytesMax / 1024 / 1024 })
      close()
      setUploaded(0)
      uploading.current = new AbortController()
      const options = { signal: uploading.current.signal, onProgress: setUploaded }
      const bytes = new Uint8Array(await file.arrayBuffer())
      const created = await api.imports.upload({ name: file.name, type: file.type, bytes }, options)
      return api.imports.check(created.id, { language })
    },
    onSuccess: show,
  })

  const step = useMutation({
    mutationFn: (ask: (id: string) => Promise<ImportState>) => ask(id ?? ''),
    onSuccess: show,
    onError(error) {
      toast.failure(error)
      void query.refetch()
    },
  })

  const check = (changes: ImportOptions = {}): void =>
    step.mutate((current) => api.imports.check(current, { ...state?.options, ...changes, language }))

  // The server words the problems, so another language takes another dry run.
  const isInOtherLanguage = state && !state.progress && !state.outcome && state.options.language !== language
  const reword = useEffectEvent(check)
  useEffect(() => {
    if (isInOtherLanguage) reword()
  }, [isInOtherLanguage])

  return {
    state,
    isLoading: query.isLoading,
    loadError: isGone ? null : query.error,
    reload: query.refetch,
    /** The import that was on the screen has been forgotten by the server. */
    hasExpired: isGone && query.data !== undefined,
    isAsking: step.isPending,
    upload: {
      start: upload.mutate,
      cancel: () => uploading.current?.abort(),
      fraction: upload.isPending ? uploaded : undefined,
      error: isRefusal(upload.error, 'cancelled') ? null : upload.error,
    },
    check,
    run: (run: ImportRun) => step.mutate((current) => api.imports.run(current, run)),
    cancel: () => step.mutate((current) => api.imports.cancel(current)),
    close,
  }
}
