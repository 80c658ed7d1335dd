/** Shows the browser's file picker. Nothing is called if the designer cancels. */
export function pickFiles(
  onPicked: (files: File[]) => void,
  options: { accept?: string; multiple?: boolean } = {},
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true }, options);
  input.addEventListener('change', () => onPicked([...(input.files ?? [])]));
  input.click();
}
