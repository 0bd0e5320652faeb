// Offering to pair a home-screen app that has opened with no history.

export function offerToPair() {
  const onIPhoneHomeScreen = "standalone" in navigator && navigator.standalone;
  if (onIPhoneHomeScreen || matchMedia("(display-mode: standalone)").matches)
    document.getElementById("offer-to-pair")?.removeAttribute("hidden");
}
