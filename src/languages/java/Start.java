package banrye;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Starts a class whose name the system's code page cannot spell, and which no command line can therefore name. */
public final class Start {
    private Start() {}

    public static void main(String[] arguments) throws Throwable {
        Method main = Class.forName("MAIN_CLASS").getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }
}
