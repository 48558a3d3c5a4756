import type { ReactNode } from "react";
import { Link, Route, Routes } from "react-router";
import { FlowPage } from "./flow/FlowPage.tsx";
import { GoldensPage } from "./goldens/GoldensPage.tsx";
import { InventoryPage } from "./inventory/InventoryPage.tsx";
import { ModePage } from "./mode/ModePage.tsx";
import { OverviewPage } from "./overview/OverviewPage.tsx";
import { ReviewPage } from "./review/ReviewPage.tsx";
import { ScreenPage } from "./screen/ScreenPage.tsx";
import { Shell } from "./shell/Shell.tsx";
import { TokensPage } from "./tokens/TokensPage.tsx";
import { Empty } from "./ui/Empty.tsx";

export function App(): ReactNode {
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<OverviewPage />} />
        <Route path="inventory" element={<InventoryPage />} />
        <Route path="screens/:name" element={<ScreenPage />} />
        <Route path="mode" element={<ModePage />} />
        <Route path="review" element={<ReviewPage />} />
        <Route path="goldens/:name?" element={<GoldensPage />} />
        <Route path="flow/:name?" element={<FlowPage />} />
        <Route path="tokens" element={<TokensPage />} />
        <Route
          path="*"
          element={
            <Empty title="There is no page at this address">
              <Link to="/">Go to the overview</Link>
            </Empty>
          }
        />
      </Route>
    </Routes>
  );
}
