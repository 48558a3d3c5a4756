<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="example.allotment">
    <application android:label="@string/app_name" android:theme="@style/Allotment">
        <activity android:name=".BedsActivity">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
        <activity android:name=".SowingActivity" android:label="@string/sowing_title" />
        <activity android:name=".HarvestActivity" android:label="@string/harvest_title" />
        <activity android:name=".SettingsActivity" android:label="@string/settings" />
    </application>
</manifest>
