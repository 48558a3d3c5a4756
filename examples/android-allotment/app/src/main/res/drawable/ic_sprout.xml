<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:fillColor="@color/leaf" android:pathData="M11,22V13Q3,13 3,5Q11,5 12,10Q13,3 21,3Q21,12 13,12V22Z" />
</vector>
