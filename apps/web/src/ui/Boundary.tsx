import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Empty } from "./Empty.tsx";

interface BoundaryProps {
  what: string;
  /** When it changes, the children get another try. */
  subject: unknown;
  children: ReactNode;
}

interface BoundaryState {
  subject: unknown;
  fault: string | undefined;
}

/** Without one, a fault in drawing one screen would blank the whole dashboard. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { subject: this.props.subject, fault: undefined };

  static getDerivedStateFromError(error: unknown): Pick<BoundaryState, "fault"> {
    return { fault: String(error) };
  }

  static getDerivedStateFromProps({ subject }: BoundaryProps, state: BoundaryState): BoundaryState {
    return subject === state.subject ? state : { subject, fault: undefined };
  }

  override render(): ReactNode {
    const { what, children } = this.props;
    const { fault } = this.state;
    if (fault === undefined) return children;
    return (
      <Empty icon={CircleAlert} title={`Could not draw ${what}`}>
        This is a fault of reversa-screens, and your files are untouched. {fault}
      </Empty>
    );
  }
}
