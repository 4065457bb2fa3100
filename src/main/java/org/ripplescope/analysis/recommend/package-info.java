/** What should each user read, and whom should they follow? */
@NullMarked
package org.ripplescope.analysis.recommend;

import org.jspecify.annotations.NullMarked;
