package dev.ransu.internal.engine;

/** Makes the engines that have names. A JVM loads only those that it uses, since each class delays its first draw. */
public final class Engines {
    private Engines() {}

    public static Engine named(String id) {
        return (Engine) make(id);
    }

    /** The verifier would load every one of these classes if they were returned as engines, or yielded by one switch. */
    @SuppressWarnings("StatementSwitchToExpressionSwitch")
    private static Object make(String id) {
        switch (id) {
            case "xoshiro256++":
                return Xoshiro256.plusPlus();
            case "xoshiro256**":
                return Xoshiro256.starStar();
            case "xorshift128+":
                return new Xorshift128Plus();
            case "xorshift128+v2":
                return new Xorshift128PlusV2();
            case "mt19937":
                return new Mt19937();
            case "mt19937-64":
                return new Mt19937x64();
            case "sfmt19937":
                return new Sfmt19937();
            case "pcg32":
                return new Pcg32();
            case "pcg64":
                return Pcg64.xslRr();
            case "pcg64-dxsm":
                return Pcg64.dxsm();
            case "philox4x32-10":
                return new Philox4x32();
            case "mrg32k3a":
                return new Mrg32k3a();
            case "splitmix64":
                return new SplitMix64();
            case "xorshift32":
                return new Xorshift32();
            case "xorshift64":
                return new Xorshift64();
            case "xorshift128":
                return new Xorshift128();
            case "minstd-rand0":
                return Lcg.minstd(id, 16807);
            case "minstd-rand":
                return Lcg.minstd(id, 48271);
            case "randu":
                return Lcg.randu();
            default:
                throw new IllegalArgumentException("no engine is named " + id);
        }
    }
}
