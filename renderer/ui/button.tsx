import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'quiet' | 'danger';
}

export function Button({ look = 'plain', className = '', ...rest }: ButtonProps): ReactElement {
  return <button type="button" className={`button ${look} ${className}`} {...rest} />;
}

interface IconButtonProps extends ButtonProps {
  icon: LucideIcon;
  label: string;
  /** Its key, for the tooltip. */
  keys?: string;
  /** A word under the icon, since a pen never sees a tooltip. */
  caption?: string;
}

export function IconButton({
  icon: Icon,
  label,
  keys,
  caption,
  className = '',
  ...rest
}: IconButtonProps): ReactElement {
  const title = keys ? `${label} (${keys})` : label;
  return (
    <Button look="quiet" className={`icon ${className}`} aria-label={label} title={title} {...rest}>
      <Icon size={22} strokeWidth={1.75} aria-hidden />
      {caption && <span className="caption">{caption}</span>}
    </Button>
  );
}
