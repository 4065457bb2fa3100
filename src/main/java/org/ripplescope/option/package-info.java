/** Settings that are declared once, for forms, commands and stored runs alike. */
@NullMarked
package org.ripplescope.option;

import org.jspecify.annotations.NullMarked;
