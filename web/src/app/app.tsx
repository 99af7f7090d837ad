import { useEffect, useState } from "preact/hooks";
import type { Core } from "../core/core";
import type { SpaceView } from "../scene/space-view";
import { TitleScreen } from "../ui/screens/title-screen";
import { Backdrop } from "./backdrop";
import { Flight } from "./flight";
import { useSettings } from "./settings";
import { forgetToken, storedToken, storeToken } from "./token";

/** The title screen until there is a token to fly with, and the game from then on. */
export function App({ core, view }: { core: Core; view: SpaceView }) {
  const [token, setToken] = useState(storedToken);
  const [settings, changeSettings] = useSettings();
  useEffect(() => view.setQuality(settings.quality), [view, settings.quality]);

  if (token === null) {
    return (
      <>
        <Backdrop core={core} view={view} />
        <TitleScreen onToken={storeToken} onLaunch={setToken} />
      </>
    );
  }
  return (
    <Flight
      core={core}
      view={view}
      token={token}
      settings={settings}
      onChangeSettings={changeSettings}
      onLeave={() => {
        forgetToken(token);
        setToken(null);
      }}
    />
  );
}
