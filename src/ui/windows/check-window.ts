export function showWorldCheck(): Promise<unknown> {
  return Promise.reject(new Error("The check is not built yet."));
}
