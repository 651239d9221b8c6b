module outside {
    requires dev.ransu;
}
