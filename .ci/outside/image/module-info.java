module app {
    requires dev.ransu.compat;
}
